/** What passes between the page and the worker that plays the cards. A worker answers one request. */
import type { EditionWords } from "../../cards/index.ts";
import type { CardShard } from "../../playground/downloads/layout.ts";
import type { Renumbering } from "../../scenario/renumbering.ts";
import type { Answer, Progress } from "../../together/answer.ts";

export interface Request {
  readonly names: readonly string[];
  /** The asked cards, the props, and any other that an earlier try needed. */
  readonly cards: CardShard;
  readonly words: EditionWords | undefined;
  readonly renumbering: Renumbering | undefined;
}

/** Any number of "progress", then one of the others. */
export type Reply =
  | { readonly kind: "progress"; readonly progress: Progress }
  | { readonly kind: "answer"; readonly answer: Answer }
  /** A game called for cards that the request lacks, as one that melds does. */
  | { readonly kind: "needs"; readonly names: readonly string[] };
