/** Changing the game without code. Every control here writes one line of the script. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../script/point.ts";
import type { Slot } from "../script/slot.ts";
import type { Session } from "../session.ts";
import { boardAt, setupLength } from "../timeline.ts";
import { AddCard } from "./AddCard.tsx";
import { Moves } from "./Moves.tsx";
import { Question } from "./Question.tsx";
import { Words } from "./Words.tsx";

interface Props {
  readonly session: Session;
  readonly point: Point;
  readonly playerNames: readonly string[];
  write(slot: Slot, line: string): void;
}

const MOST_CHOICES = 6;

export function WhatIf({ session }: { session: Session }): JSX.Element {
  const { point, busy, refusal, run, step, failure } = session.state;
  const box = useRef<HTMLDivElement>(null);
  const hasClicked = useRef(false);
  useLayoutEffect(() => {
    if (busy) return;
    if (hasClicked.current && box.current) returnTo(box.current);
    hasClicked.current = false;
  }, [busy]);

  if (!point) {
    const reason = failure
      ? "The rules engine is needed for this."
      : "The script has to run before moves can be added.";
    return <p class={busy ? "pg-hint pg-loading" : "pg-hint"}>{busy ? "Loading the rules engine…" : reason}</p>;
  }
  const write = (slot: Slot, line: string): void => {
    hasClicked.current = true;
    if (!session.state.busy) session.write(slot, line);
  };
  const playerNames = boardAt(run.report, step)?.players.map(({ name }) => name) ?? [];
  const props = { session, point, playerNames, write };
  const isWaiting = point.asked !== undefined && point.asked.state !== "behind";
  return (
    <div class="pg-whatif" ref={box} tabIndex={-1} aria-busy={busy}>
      <When {...props} />
      <Asked {...props} />
      {refusal && (
        <p class="pg-notice warn" role="alert">
          <span>
            <Words text={refusal} />
          </span>
        </p>
      )}
      {!isWaiting && (
        <AddCard
          id={session.seed.id}
          point={point}
          playerNames={playerNames}
          write={(line) => write(point.slot, line)}
        />
      )}
      {!isWaiting && <Moves {...props} take={(line) => write(point.slot, line)} />}
      <Choices {...props} />
      <Removal {...props} />
    </div>
  );
}

/** The button that was pressed is usually gone, and the focus with it. On a phone it was also far below the board. */
function returnTo(box: HTMLElement): void {
  if (document.activeElement === document.body) box.focus({ preventScroll: true });
  const margin = Number.parseFloat(getComputedStyle(box).scrollMarginTop);
  if (box.getBoundingClientRect().top < margin) box.scrollIntoView({ block: "start" });
}

/** Says where in the game a change would go. */
function When({ session, point }: Props): JSX.Element | null {
  const { run, step, busy } = session.state;
  const { steps } = run.report;
  const isLater = !busy && steps.slice(step, point.step).some(({ kind }) => kind !== "routine");
  if (point.asked || (!isLater && step <= setupLength(steps))) return null;
  return (
    <p class="pg-hint">
      {isLater ? "Nobody can act at this step, so changes go in a little later." : "Changes go in at this step."}{" "}
      <button type="button" class="pg-link" onClick={() => session.goTo(isLater ? point.step : setupLength(steps))}>
        {isLater ? "Show that moment" : "Go back to the setup"}
      </button>
    </p>
  );
}

/** A way to each choice that was made, where it can be made differently. */
function Choices({ session, point }: Props): JSX.Element | null {
  const { steps } = session.state.run.report;
  const choices = steps.flatMap(({ kind, text }, index) => (kind === "choice" ? [{ text, done: index + 1 }] : []));
  if (point.asked || choices.length === 0) return null;
  return (
    <fieldset class="pg-moves">
      <legend class="pg-subheading">Choose differently</legend>
      {choices.slice(0, MOST_CHOICES).map(({ text, done }) => (
        <button key={done} type="button" class="pg-move" onClick={() => session.goTo(done)}>
          <Words text={text} />
        </button>
      ))}
    </fieldset>
  );
}

function Asked({ session, point, playerNames, write }: Props): JSX.Element | null {
  if (!point.asked) return null;
  const { question, slot, state } = point.asked;
  const answer = (code: string): void => write(slot, `${point.players[question.player]}.choose(${code});`);
  const who = playerNames[question.player];
  return (
    <fieldset class="pg-question">
      <legend>
        <span class="pg-kind">{state === "open" ? `${who} must choose` : `Change ${who}'s answer`} </span>
        <Words text={question.prompt} />
      </legend>
      <Question key={slot.before} id={session.seed.id} question={question} answer={answer} />
    </fieldset>
  );
}

function Removal({ point: { removable }, write }: Props): JSX.Element | null {
  if (!removable) return null;
  return (
    <p class="pg-hint pg-removal">
      <button type="button" class="pg-link" onClick={() => write(removable.slot, "")}>
        {removable.fails ? "Drop the next line, which can't happen" : "Take this line out"}
      </button>{" "}
      <code>{removable.code}</code>
    </p>
  );
}
