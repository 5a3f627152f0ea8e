/** Ties a step of the timeline to a place in the script, and says what a reader can do there. */

import type { MoveView } from "../../scenario/next/views.ts";
import { historyOf } from "./history.ts";
import { outlineOf, slotAfter, slotInPlaceOf } from "./outline.ts";
import { fill } from "./slot.ts";
import { endingAt, type Probe, Stops, stopsIn } from "./stops.ts";
import type { Moment, Point, Slot } from "./views.ts";

/** After so many steps of the timeline, or after so many statements. */
export type Place = { readonly step: number } | { readonly statement: number };

/** How many single moves a `resolveAll()` or `advanceTo()` is taken apart into, at most. */
const MAX_UNROLLED = 60;

type Position = readonly [stops: Stops, count: number];

/** Undefined if the script has no function to add lines to, or fails before that function starts. */
export function pointAt(source: string, place: Place, probe: Probe): Point | undefined {
  const whole = stopsIn(source, probe);
  if (!whole) return undefined;
  const [stops, wanted] =
    "statement" in place ? [whole, Math.min(place.statement, whole.last)] : positionOf(whole, place.step, probe);
  const count = stops.after(wanted).next ? wanted : Math.min(wanted, stops.failing()) - 1;
  const momentAfter = (done: number): Moment | undefined => {
    const slot = slotAfter(stops.outline, done);
    const { steps, next } = probe(endingAt(slot), { detail: "table" });
    return next?.table && { step: steps.length, slot, table: next.table };
  };
  const now = count < 0 ? undefined : momentAfter(count);
  const next = now && stops.after(count).next;
  if (!now || !next) return undefined;
  const setUp = stops.setUp();
  const answer = next.question && stops.answerAfter(count);
  const slot = answer ? slotInPlaceOf(stops.outline, answer) : now.slot;
  return {
    ...now,
    start: setUp < count ? momentAfter(setUp) : undefined,
    onward: next.onward,
    players: next.players,
    asked: next.question && { question: next.question, slot, isAnswered: answer !== undefined },
    blocked: !next.question && count < stops.last && stops.after(count + 1).problem ? count + 1 : undefined,
    history: historyOf(whole),
    format: /["'](.+)["']/.exec(whole.outline.options?.properties.get("format") ?? "")?.[1],
  };
}

/** The plays, legal or not, with the object that has this key. */
export function movesAt(slot: Slot, key: number, probe: Probe): readonly MoveView[] {
  return probe(endingAt(slot), { detail: { movesWith: key } }).next?.moves ?? [];
}

/** If the game waits for an answer that the script never gives, this is how many steps happen before that. */
export function unansweredStep(source: string, probe: Probe): number | undefined {
  const stops = stopsIn(source, probe);
  const count = stops?.unanswered();
  return count === undefined ? undefined : stops?.after(count).steps.length;
}

function positionOf(stops: Stops, step: number, probe: Probe): Position {
  const count = stops.first((report) => report.steps.length >= step);
  const unanswered = stops.unanswered();
  if (unanswered !== undefined && stops.after(unanswered).steps.length <= stops.after(count).steps.length) {
    return [stops, unanswered];
  }
  return positionInside(stops, count, step, probe) ?? [stops, stops.pastSilent(count)];
}

/**
 * A moment partway through `resolveAll()` or `advanceTo()`, such as between two spells resolving. Single moves
 * that tell the same story are written before the statement, which stays to finish the job.
 */
function positionInside(stops: Stops, count: number, step: number, probe: Probe): Position | undefined {
  const method = stops.method(count);
  if (method !== "resolveAll" && method !== "advanceTo") return undefined;
  const whole = stops.after(count).steps;
  let unrolled = stops;
  for (let done = count - 1; done < count + MAX_UNROLLED && step < whole.length; done++) {
    const { steps, next } = unrolled.after(done);
    if (!next || steps.length >= whole.length || steps.some(({ text }, at) => text !== whole[at]?.text)) break;
    if (steps.length >= step) return next.question ? undefined : [unrolled, done];
    const move = next.onward.find(({ kind }) => kind !== "combat damage");
    const outline = move && outlineOf(fill(slotAfter(unrolled.outline, done), move.code));
    if (!outline) break;
    unrolled = new Stops(outline, probe);
  }
  return undefined;
}
