import type { CardDefinition } from "../cards/index.ts";
import type { Moments } from "./moments.ts";
import type { Reach } from "./reach.ts";
import type { Referee } from "./referee.ts";

/** One card on one board. States never change, so each thing tried starts afresh from the board. */
export interface Trial {
  readonly card: CardDefinition;
  readonly moments: Moments;
  readonly referee: Referee;
  readonly reach: Reach;
  /** The props that were made for this card, if any. */
  readonly fitted: readonly CardDefinition[];
  /** On a later board, only what has yet to be reached is tried. */
  readonly first: boolean;
}
