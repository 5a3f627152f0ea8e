/** Conditions that compare one creature with others, or count what was paid and played. */

import type { Amount, Condition, Ref, Stat } from "../../../cards/index.ts";
import { before } from "../../parser/boundaries.ts";
import type { Parser } from "../../parser/combinators.ts";
import { map, oneOf, phrase, table, use } from "../../parser/combinators.ts";
import { both, compare, either, happened, negated, numbering, within, YOUR_TURN } from "../../terms/conditions.ts";
import { all } from "../../terms/filters.ts";
import { impliedObject } from "../nodes.ts";
import { ENERGY_LOST } from "../nouns/spending.ts";
import { objects } from "../nouns/things.ts";
import { bound } from "./quantities.ts";

const creature = map(objects, ({ ref, plural }) => (plural ? undefined : ref));
const statOf = (stat: Stat, of: Ref): Amount => ({ amount: "stat", stat, of });
const exceeds = (stat: Stat, of: Ref, other: Ref): Condition => compare(statOf(stat, of), ">", statOf(stat, other));

export const comparingCondition: Parser<Condition> = oneOf<Condition>(
  phrase`${creature} has greater power or toughness than ${creature}`((of, other) =>
    either([exceeds("power", of, other), exceeds("toughness", of, other)]),
  ),
  phrase`${creature} 's power is greater than ~ 's ${before(",")}`((of) => exceeds("power", of, "self")),
  phrase`no other creature has greater power ${impliedObject()}`(({ ref }) =>
    negated({
      test: "exists",
      of: all({ types: ["creature"], compare: [{ stat: "power", op: ">", to: statOf("power", ref) }] }),
    }),
  ),
  phrase`${creature} was kicked twice`((ref) =>
    ref === "self" ? compare({ amount: "times paid", name: "kicker" }, ">=", 2) : undefined,
  ),
  phrase`you've paid or lost ${bound} {e} this turn`((limit) => within(ENERGY_LOST, limit)),
  phrase`you have ${bound} ${use("description")} in your hand`((limit, { filter }) =>
    filter.kind === "card" && filter.types && !filter.zone
      ? numbering(all({ ...filter, zone: "hand", owner: "you" }), limit)
      : undefined,
  ),
  table<Condition>({
    "you didn't play a card from exile this turn": negated(
      either([
        happened({ event: "cast", player: "you", object: { kind: "card", castFrom: "exile" } }),
        happened({ event: "move", how: "play", player: "you", from: "exile", to: "battlefield" }),
      ]),
    ),
    "a permanent was put into your hand from the battlefield this turn": happened({
      event: "move",
      from: "battlefield",
      to: "hand",
      object: { owner: "you" },
    }),
    "it's the first combat phase of your turn": both(
      YOUR_TURN,
      happened({ event: "step", step: "beginning of combat" }, { op: "<=", to: 1 }),
    ),
  }),
);
