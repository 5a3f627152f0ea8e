/** What the page says to the sandbox, and the limits on both. The replies are in reply.ts. */

import type { EditionWords } from "../../cards/index.ts";
import type { Renumbering } from "../../scenario/renumbering.ts";
import type { CardShard } from "../downloads/layout.ts";
import type { Change } from "../script/change.ts";
import type { Place } from "../script/point.ts";
import type { Slot } from "../script/views.ts";

export const TIME_LIMIT_MS = 6000;
/** In characters of JSON. */
export const MAX_REPLY = 16_000_000;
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
  /** Cards, and the code of the Oracle compiler and of what strips types, each sent once. */
  readonly cards: CardShard;
  readonly compiler?: string;
  readonly stripper?: string;
  readonly words?: EditionWords;
  readonly renumbering?: Renumbering;
}
