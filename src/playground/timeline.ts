/** The shape of a game's story: where the timeline stops, and what changed between two stops. */
import type { BoardView, Report, StepView } from "../scenario/report.ts";

const PLAYER_ZONES = ["battlefield", "hand", "graveyard", "exile", "command", "library"] as const;

const LEAST_FOLDED = 3;

/** How many steps set the board up before play begins. */
export function setupLength(steps: readonly StepView[]): number {
  const firstOther = steps.findIndex(({ kind }) => kind !== "setup" && kind !== "choice");
  return firstOther < 0 ? steps.length : firstOther;
}

/** How many opening steps the story folds away: none if they are few, or are all there is to tell. */
export function foldedLength(steps: readonly StepView[]): number {
  const length = setupLength(steps);
  const hasPlay = steps.slice(length).some(({ kind }) => kind !== "claim" && kind !== "routine");
  return hasPlay && length >= LEAST_FOLDED ? length : 0;
}

/** The step that the story shows for a moment: while routine is folded away, the last one that isn't routine. */
export function toldAt(steps: readonly StepView[], done: number, withRoutine: boolean): number {
  return withRoutine ? done : steps.findLastIndex(({ kind }, index) => index < done && kind !== "routine") + 1;
}

/**
 * The moments worth stopping at, each as a number of steps done. If the current step is a hidden routine one, it
 * replaces the stop before it.
 */
export function stopsOf(steps: readonly StepView[], current: number, withRoutine: boolean): number[] {
  const folded = foldedLength(steps);
  const stops = [current < folded ? 0 : folded];
  for (let done = (stops[0] ?? 0) + 1; done <= steps.length; done++) {
    if (withRoutine || steps[done - 1]?.kind !== "routine") stops.push(done);
    else if (done === current) stops.splice(-1, 1, done);
  }
  return stops;
}

/** The steps that a dispute usually turns on. */
const SURPRISES: readonly StepView["kind"][] = ["replacement", "near miss", "illegal", "derivation"];
/** The steps that say nothing of a result by themselves. */
const UNTELLING: readonly StepView["kind"][] = ["routine", "claim", "turn", "resolve", "choice"];

/**
 * The moment that a proof opens on: the last surprise, if possible one that involves a card that it is about. Without
 * one, it is the last moment at which the battlefield and the stack hold the most, before anything is swept away.
 */
export function tellingStep(report: Report): number {
  const { steps, about } = report;
  const played = steps
    .map((step, index) => ({ ...step, done: index + 1 }))
    .slice(setupLength(steps))
    .filter(({ kind }) => !UNTELLING.includes(kind));
  const fullness = (done: number): number => {
    const board = boardAt(report, done);
    return board ? board.stack.length + board.players.flatMap(({ battlefield }) => battlefield).length : 0;
  };
  const surprises = played.filter(({ kind, done }) => SURPRISES.includes(kind) && fullness(done) > 0);
  const surprise =
    surprises.findLast(({ text, cause }) => about.some((name) => cause === name || text.includes(name))) ??
    surprises.at(-1);
  const most = Math.max(0, ...played.map(({ done }) => fullness(done)));
  return (surprise ?? played.findLast(({ done }) => fullness(done) === most))?.done ?? steps.length;
}

/** A step's sentence, and for a replacement what the event became. */
export function gistOf({ text, after }: StepView): string {
  return after ? `${text} Instead: ${after.replace(/\.?$/, ".")}` : text;
}

export interface Told extends StepView {
  readonly times: number;
}

/** What happened in these steps, with each sentence said once. */
export function digestOf(steps: readonly StepView[]): Told[] {
  const told = steps.filter(({ kind }) => !["routine", "setup", "claim", "choice"].includes(kind));
  return [...Map.groupBy(told, gistOf).values()].flatMap(([first, ...again]) =>
    first ? [{ ...first, text: gistOf(first), times: again.length + 1 }] : [],
  );
}

/** The few lines that matter most, in their order: surprises, then results, and of those the earliest. */
export function weightiest(lines: readonly Told[], most: number): Told[] {
  const weight = ({ kind }: Told): number => (SURPRISES.includes(kind) ? 2 : UNTELLING.includes(kind) ? 0 : 1);
  const kept = lines.toSorted((first, second) => weight(second) - weight(first)).slice(0, most);
  return lines.length > most + 1 ? lines.filter((line) => kept.includes(line)) : [...lines];
}

export function boardAt(report: Report, done: number): BoardView | undefined {
  return report.boards[report.steps[done - 1]?.board ?? 0];
}

/** Where each object is, by its index among the report's objects. */
export function placesOn(board: BoardView): Map<number, string> {
  const places = new Map(board.stack.map((index) => [index, "the stack"]));
  for (const player of board.players) {
    for (const zone of PLAYER_ZONES) {
      const place = zone === "command" ? "command zone" : zone;
      for (const index of player[zone]) places.set(index, `${player.name}'s ${place}`);
    }
  }
  return places;
}

/** The objects on a board that have moved or look different since an earlier one. */
export function changedSince(earlier: BoardView, board: BoardView): Set<number> {
  const before = placesOn(earlier);
  return new Set([...placesOn(board)].filter(([index, place]) => before.get(index) !== place).map(([index]) => index));
}
