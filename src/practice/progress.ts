/** What a reader has chosen and answered. Version 1 is JSON in localStorage under "judgecall:practice". */
import * as z from "zod/mini";
import { LEVELS } from "./question.ts";

const KEY = "judgecall:practice";
const VERSION = 1;

const count = z.int().check(z.nonnegative());
const record = z.object({
  right: count,
  wrong: count,
  /** On a missed question: it comes back once this many answers have been given in all. */
  due: z.optional(count),
  /** It has been answered rightly once since it was missed. */
  recalled: z.optional(z.boolean()),
});
const progress = z.object({
  version: z.literal(VERSION),
  /** Slugs. None means every topic. */
  topics: z.array(z.string()),
  /** Absent for every level. */
  level: z.optional(z.enum(LEVELS)),
  answered: count,
  /** By id. */
  questions: z.record(z.string(), record),
});

export type Progress = z.infer<typeof progress>;

export const NO_PROGRESS: Progress = { version: VERSION, topics: [], answered: 0, questions: {} };

export interface Stored {
  readonly progress: Progress;
  /** Why it lasts only until the page is closed. */
  readonly trouble?: string;
}

const UNSTORED = "This browser won't store your progress, so it lasts only until you leave this page.";
const TOO_NEW =
  "Your progress was saved by a newer version of the site, and is left as it is. Reload the page to use it.";
const DAMAGED = "Your saved progress can't be read, and is left as it is. Start over to save it again.";

/** `fallback` stands in where the stored progress can't be used. */
export function readProgress(fallback: Progress = NO_PROGRESS): Stored {
  try {
    const json = localStorage.getItem(KEY);
    if (json === null) return { progress: fallback };
    const data = JSON.parse(json);
    const read = progress.safeParse(data);
    if (read.success) return { progress: read.data };
    return { progress: fallback, trouble: data?.version > VERSION ? TOO_NEW : DAMAGED };
  } catch (error) {
    return { progress: fallback, trouble: error instanceof SyntaxError ? DAMAGED : UNSTORED };
  }
}

export function writeProgress(next: Progress): Stored {
  try {
    localStorage.setItem(KEY, JSON.stringify(next));
    return { progress: next };
  } catch {
    return { progress: next, trouble: UNSTORED };
  }
}

/** Changes what is stored now, so that another tab's answers aren't lost. What can't be read is never overwritten. */
export function changeProgress(known: Stored, change: (current: Progress) => Progress): Stored {
  const stored = readProgress(known.progress);
  if (stored.trouble) return { ...stored, progress: change(stored.progress) };
  return writeProgress(change(known.trouble === UNSTORED ? known.progress : stored.progress));
}
