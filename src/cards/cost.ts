/** What a cost asks for. */

import type { Effect } from "./effect.ts";
import type { Amount } from "./selection.ts";

/** The effects that can be paid as costs. Each must be possible in full. */
export type CostAction = Effect & {
  readonly do:
    | "sacrifice"
    | "discard"
    | "move"
    | "mill"
    | "reveal"
    | "tap"
    | "untap"
    | "unattach"
    | "pay life"
    | "add counters"
    | "remove counters"
    | "choose"
    | "action"
    | "add mana"
    | "apply"
    | "create"
    | "draw"
    | "flip"
    | "gain life"
    | "roll"
    | "select";
};

/**
 * Paid with any objects that add up to enough. To collect evidence, cards are exiled from your graveyard and count
 * their mana value (701.59a). Otherwise other untapped creatures you control are tapped and count their power.
 */
export interface TotalCost {
  readonly to: "crew" | "saddle" | "teamwork" | "collect evidence";
  readonly atLeast: number;
}

/** `{}` is free. Energy and tickets are "remove counters" on "you". */
export interface Cost {
  /** Such as "{X}{2}{W/U}". */
  readonly mana?: string;
  /** The mana cost of "self". */
  readonly ownManaCost?: true;
  /** This much generic mana comes off it. */
  readonly reducedBy?: number;
  /** Where it would be offered, it is paid without asking if it can be (118.12). */
  readonly compulsory?: true;
  /** X can't be 0. */
  readonly nonzeroX?: true;
  /** The whole cost is paid this many times: "{1} for each ...". */
  readonly times?: Amount;
  /** {T} and {Q}. */
  readonly tap?: true;
  readonly untap?: true;
  readonly loyalty?: number | "-X";
  readonly actions?: readonly CostAction[];
  readonly total?: TotalCost;
  /** This much generic mana, for each of which an artifact or creature may be tapped instead (701.67a). */
  readonly waterbend?: number | "X";
  /** The player also pays one of these costs, of their choice. */
  readonly oneOf?: readonly Cost[];
}
