/**
 * Learns what the game looks like after any statement by running the script with `return;` put there, so loops and
 * helper functions need no special treatment.
 */
import type { Report } from "../../scenario/report.ts";
import type { RunOptions } from "../../scenario/run.ts";
import { setupLength } from "../timeline.ts";
import { type Outline, outlineOf, slotAfter } from "./outline.ts";
import { fill } from "./slot.ts";
import type { Slot } from "./views.ts";

/** Runs a script, and reports what can be done where it ends. */
export type Probe = (source: string, options?: Pick<RunOptions, "detail" | "next" | "whyNot">) => Report;

export function endingAt(slot: Slot): string {
  return fill(slot, "return;");
}

/** A script that can be stopped after any of its statements. */
export class Stops {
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
    const report = this.#reports.get(count) ?? this.#probe(endingAt(slotAfter(this.outline, count)));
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

  /** How many statements only set the board up, with their answers. */
  setUp(): number {
    const isPlayed = ({ steps }: Report): boolean => setupLength(steps) < steps.length;
    let count = this.first(isPlayed);
    if (this.after(count).problem || isPlayed(this.after(count))) count--;
    while (count > 0 && this.after(count).next?.question) count--;
    return Math.max(count, 0);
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

/** Undefined if the script has no function to add lines to. Its outline names every player who has a seat. */
export function stopsIn(source: string, probe: Probe): Stops | undefined {
  const outline = outlineOf(source);
  if (!outline) return undefined;
  const plain = new Stops(outline, probe);
  const seated = outlineOf(source, plain.after(0).next?.players.length) ?? outline;
  return seated.source === outline.source ? plain : new Stops(seated, probe);
}
