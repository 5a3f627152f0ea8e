/** One question: the puzzle and the reader's call, then the answer and the game played out. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { href } from "../../markup/href.ts";
import { downloadProof, type PackedProof, proofAddress } from "../../playground/downloads/proofs.ts";
import { startReplay } from "../../playground/replay.ts";
import { Button } from "../../playground/view/controls.tsx";
import { Replay } from "../../playground/view/Replay.tsx";
import { Words } from "../../playground/view/Words.tsx";
import { downloadQuestion } from "../download.ts";
import type { Question } from "../question.ts";
import { Call } from "./Call.tsx";
import { useDownload } from "./downloading.tsx";
import { PuzzleView } from "./PuzzleView.tsx";

interface Props {
  readonly id: string;
  readonly wasMissed: boolean;
  /** It is in the reader's topics and level, so a miss brings it back. A question from a link may not be. */
  readonly canReturn: boolean;
  /** It has taken the place of the control that had the focus. */
  readonly takesFocus: boolean;
  record(isRight: boolean): void;
  next(): void;
  leave(): void;
}

export function Round({ id, wasMissed, canReturn, takesFocus, record, next, leave }: Props): JSX.Element {
  const { value: question, meanwhile } = useDownload(() => downloadQuestion(id));
  const [isReturning] = useState(wasMissed);
  const [called, setCalled] = useState<string>();
  const top = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (takesFocus) top.current?.focus();
  }, []);
  const call = (answer: string): void => {
    setCalled(answer);
    record(answer === question?.answer);
  };
  return (
    <>
      <div class="pg-top practice-top">
        <h2 class="label" tabIndex={-1} ref={top}>
          {isReturning ? "One you missed" : "Make the call"}
        </h2>
        <div class="pg-row">
          {question && <ShareQuestion id={id} />}
          <Button press={leave}>Topics</Button>
        </div>
      </div>
      {meanwhile}
      {!meanwhile && !question && (
        <p class="pg-notice warn" role="alert">
          This link names no question. It may be cut short, or the proof behind it may have changed.
          <Button press={next}>Try another</Button>
        </p>
      )}
      {question && called === undefined && (
        <PuzzleView puzzle={question}>
          <Call puzzle={question} call={call} />
        </PuzzleView>
      )}
      {question && called !== undefined && (
        <Result question={question} called={called} canReturn={canReturn} next={next} />
      )}
    </>
  );
}

function ShareQuestion({ id }: { id: string }): JSX.Element {
  const link = `${location.origin}${href("/practice/")}?q=${id}`;
  const [isCopied, setCopied] = useState<boolean>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  };
  if (isCopied === false) {
    return (
      <input
        readOnly
        aria-label="Link to this question"
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
    );
  }
  return (
    <Button press={copy}>
      <span aria-live="polite">{isCopied ? "Link copied" : "Share"}</span>
    </Button>
  );
}

interface ResultProps extends Pick<Props, "canReturn" | "next"> {
  readonly question: Question;
  readonly called: string;
}

function Result({ question, called, canReturn, next }: ResultProps): JSX.Element {
  const { prompt, answer, claim, scenario, step } = question;
  const { value: proof, meanwhile } = useDownload(() => downloadProof(scenario));
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    result.current?.focus({ preventScroll: true });
    result.current?.closest(".pg")?.scrollIntoView();
  }, []);
  const isRight = called === answer;
  const inSentence = (text: string): string => text.replace(/^\w/, (letter) => letter.toLowerCase());
  return (
    <>
      <div class={`practice-panel practice-result ${isRight ? "good" : "bad"}`} tabIndex={-1} ref={result}>
        <p>
          <Words text={prompt} />
        </p>
        <p class="pg-verdict">
          {isRight
            ? `Right: ${inSentence(answer)}.`
            : `You said ${inSentence(called)}. The answer is ${inSentence(answer)}.`}
        </p>
        <p>
          <Words text={claim ? `From the proof: ${claim.replace(/[.!?]?$/, ".")}` : "The rules allow it."} />
          {!isRight && canReturn && " This one will come back."}
        </p>
        <div class="pg-row">
          <Button isPrimary press={next}>
            Next question
          </Button>
          {proof && (
            <a href={proofAddress(proof)}>
              Read why: <Words text={proof.title} />
            </a>
          )}
        </div>
      </div>
      {meanwhile}
      {proof && <PlayedOut proof={proof} step={step} />}
    </>
  );
}

function PlayedOut({ proof: { id, source }, step }: { proof: PackedProof; step: number }): JSX.Element {
  const session = useMemo(() => startReplay({ source, step }, id), [id]);
  return <Replay session={session} />;
}
