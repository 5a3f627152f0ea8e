import type { CardDefinition } from "../cards/index.ts";
import type { Placement } from "../core/setup.ts";
import { propOf } from "./board.ts";
import type { Moments } from "./moments.ts";
import { ALICE } from "./moves.ts";
import { MIMIC } from "./props.ts";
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

/** How to set the face on the battlefield so that it stays and works: Equipment attached, and a 0/0 with counters. */
export function placementOf({ card, moments }: Trial, face: number): Placement {
  const { subtypes, toughness } = card.faces[face] ?? card.faces[0];
  return {
    face,
    attachedTo: subtypes.includes("Equipment") ? propOf(moments.main, ALICE, MIMIC) : undefined,
    counters: toughness === 0 ? { "+1/+1": 3 } : undefined,
  };
}
