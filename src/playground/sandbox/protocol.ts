/** What the page and the sandbox say to each other, and the limits on it. */

import type { EditionWords } from "../../cards/index.ts";
import type { MoveView } from "../../scenario/next/views.ts";
import type { Renumbering } from "../../scenario/renumbering.ts";
import type { Report, WhyNot } from "../../scenario/report.ts";
import type { CardShard } from "../downloads/layout.ts";
import type { Change, Changed } from "../script/change.ts";
import type { Place, Point } from "../script/point.ts";
import type { Slot } from "../script/slot.ts";

export const TIME_LIMIT_MS = 6000;
/** In characters of JSON. */
export const MAX_REPLY = 16_000_000;
/** Longer strings in a reply are cut, except for pieces of the script. */
export const MAX_TEXT = 2000;
export const MAX_LOG_LINES = 200;
export const MAX_CARDS = 400;

/** What the page wants to know about a script. */
export type Inquiry = { readonly source: string } & (
  | { readonly kind: "run" }
  | { readonly kind: "point"; readonly place: Place }
  | { readonly kind: "moves"; readonly slot: Slot; readonly key: number }
  | { readonly kind: "why not"; readonly key: number; readonly step: number }
  | { readonly kind: "change"; readonly change: Change }
);

export interface Request {
  readonly inquiry: Inquiry;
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
  | { readonly kind: "moves"; readonly moves: readonly MoveView[] }
  | { readonly kind: "why not"; readonly whyNot?: WhyNot }
  | ({ readonly kind: "change" } & Changed)
  /** Send these, then ask again. */
  | { readonly kind: "needs"; readonly cards: readonly string[]; readonly compiler: boolean }
  | { readonly kind: "too large" }
  | { readonly kind: "broken" };
