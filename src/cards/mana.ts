/** The mana that an effect adds, and what it may be spent on. */

import type { PricedAction } from "./continuous.ts";
import type { Filter, Ref } from "./selection.ts";
import type { ManaType } from "./terms.ts";

export type ManaSpec =
  /** One of these lists: `[["G", "G"]]` is {G}{G}, and `[["W"], ["U"]]` is "{W} or {U}". */
  | { readonly mana: "listed"; readonly options: readonly (readonly ManaType[])[] }
  | { readonly mana: "any color" | "chosen color" | "commander color" }
  /** Any type that the triggering event produced. */
  | { readonly mana: "produced" }
  /** One of their colors; with `each`, one mana of each of their colors. */
  | { readonly mana: "color of"; readonly of: Ref; readonly each?: true }
  /** As much of each type as the player has unspent (701.10f). */
  | { readonly mana: "unspent" }
  /** What the symbols of its mana cost stand for (106.8 to 106.11). */
  | { readonly mana: "cost of"; readonly of: Ref }
  /** 106.7. */
  | { readonly mana: "could produce"; readonly of: Ref; readonly colorsOnly?: true };

/** Restricted mana pays only for what is listed (106.6). */
export interface ManaUse {
  readonly spells?: Filter;
  /** Activated abilities of such sources. */
  readonly abilities?: Filter;
  /** The abilities by which a Class gains a level (717.2c). */
  readonly classLevel?: true;
  /** The cost of this special action. */
  readonly action?: PricedAction;
  /** The mana can pay costs that aren't for a spell or an activated ability. */
  readonly other?: true;
  /** The mana can't pay for the generic part of those costs. */
  readonly notGeneric?: true;
}
