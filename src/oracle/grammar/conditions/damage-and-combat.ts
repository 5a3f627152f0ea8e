/** Conditions on the damage that has been dealt this turn, and on the attacks and blocks of this combat. */

import type { Condition, EventPattern, Filter } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { map, oneOf, optional, phrase } from "../../parser/combinators.ts";
import { both, compare, either, happened } from "../../terms/conditions.ts";
import { merge } from "../../terms/filters.ts";
import { inPassing } from "../nodes.ts";
import { indefinite } from "../nouns/determiners.ts";
import { number } from "../nouns/numbers.ts";
import { ownName } from "../nouns/pronouns.ts";
import { objects, players } from "../nouns/things.ts";

const oneObject = map(objects, ({ ref, plural }) => (plural ? undefined : ref));
const SELF: Filter = { is: "self" };

function inThisCombat(of: EventPattern, least = 1): Condition {
  return compare({ amount: "history", of, thisCombat: true }, ">=", least);
}

function bySources(least: number, of: Omit<EventPattern, "event">): Condition {
  return compare({ amount: "history", of: { event: "damage", ...of }, distinct: "sources" }, ">=", least);
}

export const damageOrCombat: Parser<Condition> = oneOf<Condition>(
  phrase`${oneObject} attacked or blocked this combat`((is) =>
    either([inThisCombat({ event: "attack", object: { is } }), inThisCombat({ event: "block", object: { is } })]),
  ),
  phrase`${ownName} and at least ${number} other creatures attacked this combat`((_, others) =>
    both(inThisCombat({ event: "attack", object: SELF }), inThisCombat({ event: "attack" }, others + 1)),
  ),
  phrase`you attacked with creatures with total power ${number} or greater this combat`((least) =>
    compare(
      { amount: "history", of: { event: "attack", object: { controller: "you" } }, thisCombat: true, total: "power" },
      ">=",
      least,
    ),
  ),
  phrase`${oneObject} dealt combat damage to a player this turn`((is) =>
    happened({ event: "damage", combat: true, source: { is }, player: "each player" }),
  ),
  phrase`${oneObject} has dealt ${number} or more damage ${optional(phrase`to ${inPassing(players)}`(({ ref }) => ref))} this turn`(
    (is, least, player) =>
      compare({ amount: "history", of: { event: "damage", source: { is }, player }, total: true }, ">=", least),
  ),
  phrase`you've been dealt damage by ${number} or more creatures this turn`((least) =>
    bySources(least, { player: "you", source: { types: ["creature"], zone: "battlefield" } }),
  ),
  phrase`${number} or more sources you controlled dealt damage this turn`((least) =>
    bySources(least, { source: { controller: "you" } }),
  ),
  phrase`${inPassing(indefinite)} an opponent controlled was dealt excess damage this turn`((filter) =>
    happened({ event: "damage", excess: true, object: merge(filter, { controller: "each opponent" }) }),
  ),
);
