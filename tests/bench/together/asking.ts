/** Asks about cards as the page does, a step at a time, and times it. */

import { type Answer, type TogetherOptions, together } from "../../../src/together/index.ts";

export interface Asking {
  readonly cards: readonly string[];
  /** Milliseconds of this thread's CPU: until a situation showed, until the answer, and for the longest single step. */
  readonly first: number | undefined;
  readonly whole: number;
  readonly longestStep: number;
  readonly answer?: Answer;
  readonly crash?: string;
}

function cpuTime(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

export function timedAsking(cards: readonly string[], options: TogetherOptions): Asking {
  const start = cpuTime();
  let [first, last, longestStep] = [undefined as number | undefined, start, 0];
  try {
    for (const work = together(cards, options); ; ) {
      const step = work.next();
      const now = cpuTime();
      [last, longestStep] = [now, Math.max(longestStep, now - last)];
      if (step.done ? step.value.situations.length > 0 : step.value.found) first ??= now - start;
      if (step.done) return { cards, first, whole: now - start, longestStep, answer: step.value };
    }
  } catch (error) {
    return { cards, first, whole: cpuTime() - start, longestStep, crash: (error as Error).stack };
  }
}
