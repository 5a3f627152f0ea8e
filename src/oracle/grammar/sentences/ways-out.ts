/** Instructions that a player can head off: "unless any player pays {2}", "unless they have ~ deal 4 damage to them". */

import type { Cost, Effect, Ref } from "../../../cards/index.ts";
import { map, oneOf, type Parser, phrase, table } from "../../parser/combinators.ts";
import { saved } from "../../terms/references.ts";
import { doesAny } from "../../terms/search.ts";
import type { Effects } from "../../tree/meanings.ts";
import { manaCost, number } from "../nouns/numbers.ts";
import { players } from "../nouns/things.ts";
import type { Instruction } from "../verbs/deeds.ts";

const price: Parser<Cost> = oneOf<Cost>(
  map(manaCost, (mana) => ({ mana })),
  phrase`${number} life`((amount) => ({ actions: [{ do: "pay life", who: "actor", amount }] })),
);

/** Everyone has the offer, in turn order. The effects happen only if no one takes it. */
function unlessTaken(offer: Effect, as: string, otherwise: Effects): Effects {
  return [
    { ...offer, as },
    { do: "if", condition: { test: "exists", of: saved(as) }, otherwise },
  ];
}

function takingDamage(who: Ref, amount: number): Effect & { readonly do: "may" } {
  return { do: "may", who, effects: [{ do: "damage", to: "actor", amount }] };
}

const anyone = table<Ref>({ "any player": "each player", "(an|any) opponent": "each opponent" });

/** The offer of a way out, as its effects given those that it heads off. */
export const wayOut: Parser<(effects: Effects) => Effects | undefined> = oneOf(
  // Others can't be asked in the middle of a mana ability.
  phrase`unless ${anyone} pays ${price}`(
    (who, cost, { name }) =>
      (effects: Effects) =>
        doesAny(effects, "add mana") ? undefined : unlessTaken({ do: "pay", who, cost }, name, effects),
  ),
  phrase`unless a player has ~ deal ${number} damage to them`(
    (amount, { name }) =>
      (effects: Effects) =>
        unlessTaken(takingDamage("each player", amount), name, effects),
  ),
  phrase`unless ${players} has ~ deal ${number} damage to them`(
    ({ ref, plural }, amount) =>
      (otherwise: Effects): Effects | undefined =>
        plural ? undefined : [{ ...takingDamage(ref, amount), otherwise }],
  ),
);

/** The offer comes first, and then what happens without it. */
export function offeredFirst(instructions: Instruction): Instruction {
  return phrase`unless ${anyone} pays ${price} , ${instructions}`((who, cost, effects, { name }) =>
    unlessTaken({ do: "pay", who, cost }, name, effects),
  );
}
