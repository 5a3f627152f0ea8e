/** What the page and the sandbox say to each other, and the limits on it. */

import type { EditionWords } from "../../cards/index.ts";
import type { Renumbering } from "../../scenario/renumbering.ts";
import type { Report } from "../../scenario/report.ts";
import type { CardShard } from "../downloads/layout.ts";
import type { Place, Point } from "../script/point.ts";

export const TIME_LIMIT_MS = 6000;
/** In characters of JSON. */
export const MAX_REPLY = 16_000_000;
/** Longer strings in a reply are cut, except for pieces of the script. */
export const MAX_TEXT = 2000;
export const MAX_LOG_LINES = 200;
export const MAX_CARDS = 400;

export interface Request {
  readonly source: string;
  /** With a place, asks what can be done there instead of for the whole report. */
  readonly place?: Place;
  /** Whether to list the players' own moves at that place. */
  readonly plays?: boolean;
  /** Cards and the Oracle compiler's code, each sent once. */
  readonly cards: CardShard;
  readonly compiler?: string;
  readonly words?: EditionWords;
  readonly renumbering?: Renumbering;
}

export interface Run {
  readonly report: Report;
  /** What the script gave to `console.log`. */
  readonly log: readonly string[];
  /** How many steps happen before the game waits for an answer that the script never gives. */
  readonly unanswered?: number;
}

export type Reply =
  | ({ readonly kind: "run" } & Run)
  | { readonly kind: "point"; readonly point?: Point }
  /** Send these, then ask again. */
  | { readonly kind: "needs"; readonly cards: readonly string[]; readonly compiler: boolean }
  | { readonly kind: "too large" }
  | { readonly kind: "broken" };
