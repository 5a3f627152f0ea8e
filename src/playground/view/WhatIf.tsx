/** Changing the game without code. Every control here writes one line of the script. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MoveView } from "../../scenario/report.ts";
import type { Point } from "../script/point.ts";
import type { Slot } from "../script/slot.ts";
import type { Session } from "../session.ts";
import { boardAt, setupLength } from "../timeline.ts";
import { AddCard } from "./AddCard.tsx";
import { Question } from "./Question.tsx";
import { Words } from "./Words.tsx";

interface Props {
  readonly session: Session;
  readonly point: Point;
  readonly playerNames: readonly string[];
  write(slot: Slot, line: string): void;
}

const MOST_MOVES = 60;
const MOST_CHOICES = 6;

export function WhatIf({ session }: { session: Session }): JSX.Element {
  const { point, busy, refusal, run, step, failure } = session.state;
  const box = useRef<HTMLDivElement>(null);
  const hasClicked = useRef(false);
  useLayoutEffect(() => {
    // The button that was pressed is usually gone, and the focus with it.
    if (hasClicked.current && document.activeElement === document.body) box.current?.focus({ preventScroll: true });
    hasClicked.current = false;
  }, [point]);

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
      {!isWaiting && <Moves {...props} />}
      <Choices {...props} />
      <Removal {...props} />
    </div>
  );
}

/** Says where in the game a change would go. */
function When({ session, point }: Props): JSX.Element | null {
  const { run, step, busy } = session.state;
  const { steps } = run.report;
  const isLater = !busy && steps.slice(step, point.step).some(({ kind }) => kind !== "routine");
  if (point.asked || (!isLater && step <= setupLength(steps))) return null;
  return (
    <p class="pg-hint">
      {isLater ? "Nobody can act at this step, so changes go in a little later." : "Changes happen at the step shown."}{" "}
      <button type="button" class="pg-link" onClick={() => session.goTo(isLater ? point.step : setupLength(steps))}>
        {isLater ? "Show that moment" : "Go back to before play begins"}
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

function Moves({ session, point, playerNames, write }: Props): JSX.Element {
  const take = (code: string): void => write(point.slot, code);
  const isOnward = ({ kind }: MoveView): boolean => kind === "resolve" || kind === "advance";
  const advances = point.moves.filter(({ kind }) => kind === "advance");
  const supply: MoveView = { kind: "special", label: "Supply any mana needed", code: "game.supplyMana();" };
  const onward = [
    ...point.moves.filter(({ kind }) => kind === "resolve"),
    ...advances.slice(0, 1),
    ...(point.slot.before.includes("supplyMana(") ? [] : [supply]),
  ];
  return (
    <>
      {playerNames.map((name, seat) => (
        <MoveList
          title={`${name} can`}
          moves={point.moves.filter((move) => !isOnward(move) && (move.player ?? 0) === seat)}
          take={take}
        />
      ))}
      <Unlisted session={session} />
      <MoveList title="Play on" moves={onward} take={take} />
      {advances.length > 1 && (
        <details class="pg-further">
          <summary>Skip further ahead</summary>
          <MoveList moves={advances.slice(1)} take={take} />
        </details>
      )}
    </>
  );
}

function Unlisted({ session }: { session: Session }): JSX.Element | null {
  const { unlisted, busy } = session.state;
  if (!unlisted) return null;
  return (
    <p class="pg-hint" role="status">
      {unlisted === "too slow" ? (
        "This board has too many moves to list in time. You can still add cards, play on, or write a move with Edit."
      ) : (
        <>
          On a board this big, finding every move can take a few seconds.{" "}
          <button type="button" class="pg-link" aria-disabled={busy} onClick={() => busy || session.listPlays()}>
            List the players' moves
          </button>
        </>
      )}
    </p>
  );
}

function MoveList(props: { title?: string; moves: readonly MoveView[]; take(code: string): void }): JSX.Element | null {
  const { title, moves, take } = props;
  if (moves.length === 0) return null;
  return (
    <fieldset class="pg-moves">
      {title && <legend class="pg-subheading">{title}</legend>}
      {moves.slice(0, MOST_MOVES).map(({ label, code }) => (
        <button key={code} type="button" class="pg-move" title={code} onClick={() => take(code)}>
          <Words text={label} />
        </button>
      ))}
      {moves.length > MOST_MOVES && <span class="pg-more">and {moves.length - MOST_MOVES} more, through Edit</span>}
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
