/** When a change to the board takes effect: from the start, or at the moment shown. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardView } from "../../scenario/report.ts";
import { isTouchable, type State } from "../machine.ts";
import type { Moment, Point } from "../script/views.ts";
import type { Session } from "../session.ts";
import { boardAt } from "../timeline.ts";
import { Segments } from "./controls.tsx";

export interface Setting {
  readonly moment: Moment;
  readonly board: BoardView | undefined;
  readonly isBusy: boolean;
  /** Lets the reader choose the other moment, if there are two. */
  readonly control: JSX.Element | null;
  write(...lines: string[]): void;
}

/** Writes statements that happen at the point. */
export function playNow(session: Session, { slot }: Point, ...lines: string[]): void {
  session.send({ type: "touched", touch: { change: { kind: "write", slot, lines }, isNow: true } });
}

/** Whether the game has claims and the reader hasn't yet picked a moment in it. */
export function isAsFound({ anchor, run }: State): boolean {
  return anchor !== "chosen" && run.report.claims.length > 0;
}

/** Whether the timeline stands at a step where no player can act, so that the point is a later one. */
export function isBetween({ run, step }: State, point: Point): boolean {
  return run.report.steps.slice(step, point.step).some(({ kind }) => kind !== "routine" && kind !== "claim");
}

/**
 * Lets the reader choose when a change takes effect. `start` is undefined if it can take effect only at the moment
 * shown.
 */
export function useSetting(session: Session, point: Point, start: Moment | undefined, prefersStart: boolean): Setting {
  const [fromStart, setFromStart] = useState(prefersStart);
  const moment = (fromStart && start) || point;
  const options = [
    [true, "From the start"],
    [false, "Right now"],
  ] as const;
  return {
    moment,
    board: boardAt(session.state.run.report, moment.step),
    isBusy: !isTouchable(session.state),
    control: start ? <Segments label="When" value={fromStart} options={options} set={setFromStart} /> : null,
    write: (...lines): void =>
      session.send({
        type: "touched",
        touch: { change: { kind: "write", slot: moment.slot, lines }, isNow: moment === point },
      }),
  };
}

/** What stands in for controls that need the engine, until it has answered. */
export function Waiting({ session }: { session: Session }): JSX.Element {
  const { phase } = session.state;
  if (phase.is === "offline") return <p class="pg-hint">{phase.message}</p>;
  const isComing = phase.is === "working" || phase.is === "typing";
  return (
    <p class="pg-hint">{isComing ? "Loading the rules engine…" : "The game has to run before it can be changed."}</p>
  );
}

export function NobodyActs({ session, point }: { session: Session; point: Point }): JSX.Element {
  return (
    <p class="pg-hint">
      Nobody can act at this step.{" "}
      <button type="button" class="pg-link" onClick={() => session.send({ type: "stepped", step: point.step })}>
        Go on until someone can
      </button>
    </p>
  );
}
