/** Short ways to write the deeds that verb phrases mean. */

import type { Effect, Filter, Ref } from "../../../cards/index.ts";
import { type Parser, token } from "../../parser/combinators.ts";
import { hasChoice } from "../../terms/search.ts";
import type { Action, Affecting, Deed, Measuring } from "../../tree/deeds.ts";
import type { Effects, Thing } from "../../tree/meanings.ts";
import type { Participle } from "../../tree/references.ts";

export type Verb = Parser<Deed>;
export type Instruction = Parser<Effects>;

export function actingOn(
  thing: Thing,
  participle: Participle,
  effect: Action["effect"],
  more: Omit<Action, "deed" | "thing" | "participle" | "effect"> = {},
): Action {
  return { deed: "act on", thing, participle, effect, ...more };
}

export function affecting(thing: Thing, effect: (what: Ref) => Effect): Affecting {
  return { deed: "affect", thing, effects: (what) => [effect(what)] };
}

export function measuring(participle: Participle, of: Deed, filter?: Filter): Measuring {
  return { deed: "measure", participle, of, filter };
}

export function isChoice(thing: Thing): boolean {
  return hasChoice("ref", thing.ref);
}

/** "Draws", not "draw". Only the ending tells who acts in "target player discards a card, then draw a card". */
export const inflectedWord: Parser<true> = token(({ word }) => /[^s]s$/.test(word) || undefined);
