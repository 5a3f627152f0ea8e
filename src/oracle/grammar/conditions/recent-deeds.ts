/** Conditions on what has just been done: in this turn, in this combat, or by this very ability. */

import type { Condition } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { among, flag, map, oneOf, optional, phrase, table, use } from "../../parser/combinators.ts";
import { compare, happened, matches, negated, SOME, within } from "../../terms/conditions.ts";
import { all, not } from "../../terms/filters.ts";
import { impliedObject, recalled } from "../nodes.ts";
import { quality } from "../nouns/comparisons.ts";
import { indefinite } from "../nouns/determiners.ts";
import { objects } from "../nouns/things.ts";
import { bound } from "./quantities.ts";

export const recentDeed: Parser<Condition> = oneOf<Condition>(
  table<Condition>({
    "you haven't added mana with this ability this turn": negated(
      happened({ event: "mana", player: "you", object: { is: "self" } }),
    ),
    "you didn't activate a loyalty ability of a planeswalker this turn": negated(
      happened({ event: "activate", player: "you", name: "loyalty", object: { types: ["planeswalker"] } }),
    ),
    "you're the defending player": { test: "among", what: "you", among: "defending player" },
  }),
  phrase`none of ${objects} attacked you`(({ ref: is }) =>
    compare({ amount: "history", of: { event: "attack", object: { is, attacking: "you" } }, thisCombat: true }, "=", 0),
  ),
  phrase`two ${flag("nonland")} cards that share a ${quality} (are|were) ${recalled(among("milled", "discarded"))} this way`(
    (nonland, quality, { ref }) =>
      compare(
        { amount: "most alike", quality, among: nonland ? all({ is: ref, ...not({ types: ["land"] }) }) : ref },
        ">=",
        2,
      ),
  ),
  phrase`${optional(bound)} mana from ${oneOf(
    indefinite,
    map(use("description"), ({ filter }) => filter),
  )} was spent to cast ${objects}`((bound, from, { ref: on }) =>
    within({ amount: "mana spent", from, on }, bound ?? SOME),
  ),
  // A card that is named for two characters calls itself "them".
  phrase`you cast them ${impliedObject()}`(({ ref }) => (ref === "self" ? matches(ref, { castBy: "you" }) : undefined)),
);
