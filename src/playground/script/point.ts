/**
 * Ties a step of the timeline to a place in the script. It learns what the game looks like after any statement by
 * running the script with `return;` put there, so loops and helper functions need no special treatment.
 */
import type { MoveView, QuestionView, Report } from "../../scenario/report.ts";
import type { RunOptions } from "../../scenario/run.ts";
import { type Outline, outlineOf, slotAfter, slotInPlaceOf } from "./outline.ts";
import { fill, type Slot } from "./slot.ts";

/** What a reader can do at one moment of the game, and where in the script it would be written. */
export interface Point {
  /** How many steps have happened. Later than the step asked for if no player can act at that one. */
  readonly step: number;
  readonly slot: Slot;
  /** Resolving and advancing, and the players' own moves if those were asked for. */
  readonly moves: readonly MoveView[];
  /** For each player, their name in the script. */
  readonly players: readonly string[];
  /** "open": nothing answers it. "ahead": a later statement does. "behind": the last statement did. */
  readonly asked?: {
    readonly question: QuestionView;
    readonly slot: Slot;
    readonly state: "open" | "ahead" | "behind";
  };
  /** The next statement if it can't be carried out, else the last one unless others may depend on it. */
  readonly removable?: { readonly code: string; readonly slot: Slot; readonly fails: boolean };
}

/** After so many steps of the timeline, or after so many statements. */
export type Place = { readonly step: number } | { readonly statement: number };

/** Runs a script. Finding the players' own moves where it ends is, on a big board, most of the work. */
export type Probe = (source: string, options?: Pick<RunOptions, "plays">) => Report;

/** How many single moves a `resolveAll()` or `advanceTo()` is taken apart into, at most. */
const MAX_UNROLLED = 60;

function endingAt(slot: Slot): string {
  return fill(slot, "return;");
}

/** A script that can be stopped after any of its statements. */
class Stops {
  readonly outline: Outline;
  readonly #probe: Probe;
  readonly #reports = new Map<number, Report>();

  constructor(outline: Outline, probe: Probe) {
    this.outline = outline;
    this.#probe = probe;
  }

  get last(): number {
    return this.outline.statements.length;
  }

  after(count: number): Report {
    const report = this.#reports.get(count) ?? this.#probe(endingAt(slotAfter(this.outline, count)), { plays: false });
    this.#reports.set(count, report);
    return report;
  }

  /** The method that statement `number`, from 1, calls. */
  method(number: number): string | undefined {
    return this.outline.statements[number - 1]?.method;
  }

  /** The fewest statements after which `reached` holds or the script has failed; all of them if neither happens. */
  first(reached: (report: Report) => boolean): number {
    let [low, high] = [0, this.last];
    while (low < high) {
      const middle = (low + high) >> 1;
      const report = this.after(middle);
      if (report.problem || reached(report)) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** The statement that fails, from 1; the last if none does. */
  failing(): number {
    return this.first(() => false);
  }

  /** Moves on over statements that add nothing to the story, since they belong to the same moment. */
  pastSilent(count: number): number {
    if (count === this.last || this.after(count + 1).steps.length > this.after(count).steps.length) return count;
    const isSilent = [count, count + 1].map((each) => this.after(each).next).every((next) => next && !next.question);
    return isSilent ? this.pastSilent(count + 1) : count;
  }

  /** The statement that answers the question pending after `count`. Claims about the question may come first. */
  answerAfter(count: number): number | undefined {
    if (this.method(count + 1) === "choose") return count + 1;
    return count < this.last && this.after(count + 1).next?.question ? this.answerAfter(count + 1) : undefined;
  }

  /** The statement after which the game waits for an answer that the script never gives. */
  unanswered(): number | undefined {
    let count = this.after(this.last).next ? this.last : this.failing() - 1;
    if (count < 0 || !this.after(count).next?.question || this.method(count + 1) === "choose") return undefined;
    while (count > 0 && this.method(count) !== "choose" && this.after(count - 1).next?.question) count--;
    return count;
  }
}

/** Undefined if the script has no function to add lines to, or fails before that function starts. */
export function pointAt(source: string, place: Place, probe: Probe): Point | undefined {
  const outline = outlineOf(source);
  if (!outline) return undefined;
  const seats = new Stops(outline, probe).after(0).next?.players.length;
  const stops = new Stops(outlineOf(source, seats) ?? outline, probe);
  if ("statement" in place) return pointAfter(stops, Math.min(place.statement, stops.last));

  const count = stops.first((report) => report.steps.length >= place.step);
  const unanswered = stops.unanswered();
  if (unanswered !== undefined && stops.after(unanswered).steps.length <= stops.after(count).steps.length) {
    return pointAfter(stops, unanswered);
  }
  return pointInside(stops, count, place.step, probe) ?? pointAfter(stops, stops.pastSilent(count));
}

/** The same point with the players' own moves among its moves. */
export function withPlays(point: Point, probe: Probe): Point {
  return { ...point, moves: probe(endingAt(point.slot)).next?.moves ?? point.moves };
}

/** How many steps happen before the game waits for an answer that the script never gives, if it does. */
export function unansweredStep(source: string, probe: Probe): number | undefined {
  const outline = outlineOf(source);
  const stops = outline && new Stops(outline, probe);
  const count = stops?.unanswered();
  return count === undefined ? undefined : stops?.after(count).steps.length;
}

function pointAfter(stops: Stops, count: number): Point | undefined {
  const { next, steps } = stops.after(count);
  if (!next) return count > 0 ? pointAfter(stops, Math.min(count, stops.failing()) - 1) : undefined;
  const { moves, players } = next;
  const asked = askedAfter(stops, count);
  const removable = asked?.state === "open" ? undefined : removableAfter(stops, count);
  return { step: steps.length, slot: slotAfter(stops.outline, count), moves, players, asked, removable };
}

function askedAfter(stops: Stops, count: number): Point["asked"] {
  const pending = stops.after(count).next?.question;
  const answer = pending && stops.answerAfter(count);
  if (answer) return { question: pending, slot: slotInPlaceOf(stops.outline, answer), state: "ahead" };
  if (pending) return { question: pending, slot: slotAfter(stops.outline, count), state: "open" };
  const answered = stops.method(count) === "choose" ? stops.after(count - 1).next?.question : undefined;
  return answered && { question: answered, slot: slotInPlaceOf(stops.outline, count), state: "behind" };
}

function removableAfter(stops: Stops, count: number): Point["removable"] {
  const fails = count < stops.last && stops.after(count + 1).problem !== undefined;
  const number = fails ? count + 1 : count;
  const statement = stops.outline.statements[number - 1];
  if (!statement || (!fails && (statement.declares || statement.method === "choose"))) return undefined;
  const code = stops.outline.source.slice(statement.start, statement.end);
  return { code, slot: slotInPlaceOf(stops.outline, number), fails };
}

/**
 * A moment partway through `resolveAll()` or `advanceTo()`, such as between two spells resolving. Single moves
 * that tell the same story are written before the statement, which stays to finish the job.
 */
function pointInside(stops: Stops, count: number, step: number, probe: Probe): Point | undefined {
  const method = stops.method(count);
  if (method !== "resolveAll" && method !== "advanceTo") return undefined;
  const whole = stops.after(count).steps;
  let unrolled = stops;
  for (let done = count - 1; done < count + MAX_UNROLLED && step < whole.length; done++) {
    const { steps, next } = unrolled.after(done);
    if (!next || steps.length >= whole.length || steps.some(({ text }, at) => text !== whole[at]?.text)) break;
    if (steps.length >= step) return next.question ? undefined : withoutRemoval(pointAfter(unrolled, done));
    const move = next.moves.find(({ kind }) => kind === "resolve") ?? next.moves.find(({ kind }) => kind === "advance");
    const outline = move && outlineOf(fill(slotAfter(unrolled.outline, done), move.code));
    if (!outline) break;
    unrolled = new Stops(outline, probe);
  }
  return undefined;
}

function withoutRemoval(point: Point | undefined): Point | undefined {
  return point && { ...point, removable: undefined };
}
