/** Explanations, each with its rule, and the two questions that can be asked of any card. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Explanation, WhyNot } from "../../scenario/report.ts";
import { Quote, RuleLink, Words } from "./Words.tsx";

export function Reasons({ label, reasons }: { label: string; reasons: readonly Explanation[] }): JSX.Element {
  return (
    <ul class="pg-reasons" aria-label={label}>
      {reasons.map((reason) => (
        <li>
          <span>
            <Words text={reason.text} />
            {reason.quotes?.map((quote) => (
              <Quote quote={quote} />
            ))}
          </span>
          <RuleLink of={reason} />
        </li>
      ))}
    </ul>
  );
}

const QUESTIONS = { trigger: "Why didn’t this trigger?", die: "Why didn’t this die?" } as const;
const NO_ANSWER = [{ text: "The game couldn’t be run to find out. Try again." }];

/** Give it a `key` that changes with the card and the step, so that an answer never outlives its question. */
export function WhyNotQuestions({ ask }: { ask(): Promise<WhyNot | undefined> }): JSX.Element {
  const [asked, setAsked] = useState<keyof WhyNot>();
  const [answers, setAnswers] = useState<WhyNot>();
  const shown = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (answers) shown.current?.scrollIntoView({ block: "nearest" });
  }, [asked, answers]);
  const put = async (question: keyof WhyNot): Promise<void> => {
    setAsked(question);
    setAnswers((await ask().catch(() => undefined)) ?? { trigger: NO_ANSWER, die: NO_ANSWER });
  };
  return (
    <div class="pg-why-not">
      {(["trigger", "die"] as const).map((question) => (
        <button type="button" class="button" aria-pressed={asked === question} onClick={() => put(question)}>
          {QUESTIONS[question]}
        </button>
      ))}
      <div aria-live="polite" ref={shown}>
        {asked &&
          (answers ? <Reasons label={QUESTIONS[asked]} reasons={answers[asked]} /> : <p class="pg-hint">Looking…</p>)}
      </div>
    </div>
  );
}
