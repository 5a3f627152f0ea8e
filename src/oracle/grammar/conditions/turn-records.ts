/** Conditions on the counters, spells, arrivals and attacks of this turn, which look at the turn's record of events. */

import { COLORS, type Condition, type EventPattern, type Filter, type Ref, type Zone } from "../../../cards/index.ts";
import { opening } from "../../parser/boundaries.ts";
import { map, oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import {
  both,
  compare,
  DIES,
  either,
  happened,
  inStep,
  MAIN_PHASES,
  matches,
  negated,
  YOUR_TURN,
} from "../../terms/conditions.ts";
import { all, anyOf, merge } from "../../terms/filters.ts";
import { impliedObject, sameAmount } from "../nodes.ts";
import { indefinite } from "../nouns/determiners.ts";
import { counterKind, number, ordinal } from "../nouns/numbers.ts";
import { pronoun } from "../nouns/pronouns.ts";
import { objects } from "../nouns/things.ts";
import { whose } from "../nouns/zones.ts";
import { asSpell } from "./casting.ts";

const oneObject = map(objects, ({ ref, plural }) => (plural ? undefined : ref));
const spell = map(indefinite, asSpell);
const bearer = table<Filter>({
  "~": { is: "self" },
  "a permanent under your control": { kind: "permanent", controller: "you" },
});

function inThisCombat(object: Filter): Condition {
  return compare({ amount: "history", of: { event: "attack", object }, thisCombat: true }, ">=", 1);
}

function cameFrom(zone: Zone, castBy?: Ref): Filter {
  return anyOf([{ history: { event: "move", from: zone, to: "battlefield" } }, { castFrom: zone, castBy }]);
}

/** The parts of an event are known to its triggered ability by the same names when it resolves. */
const eventObject = map(oneOf(pronoun), ({ ref }) => (ref === "event object" || ref === "self" ? ref : undefined));

export const turnRecord: Parser<Condition> = oneOf<Condition>(
  phrase`a ${optional(counterKind)} counter was put on ${bearer} this turn`((counter, object) =>
    happened({ event: "add counters", counter, object }),
  ),
  phrase`you put a counter on a creature this turn`(() =>
    happened({ event: "add counters", by: "you", object: { types: ["creature"], zone: "battlefield" } }),
  ),
  phrase`you've cast both ${spell} and ${spell} this turn`((first, second) =>
    both(
      happened({ event: "cast", player: "you", object: first }),
      happened({ event: "cast", player: "you", object: second }),
    ),
  ),
  phrase`it's the ${ordinal} ${use("description")} you cast this turn ${impliedObject()}`((nth, { filter }, { ref }) =>
    ref === "event object" && filter.kind === "spell"
      ? both(
          matches(ref, { ...filter, kind: undefined }),
          compare(
            { amount: "history", of: { event: "cast", player: "you", object: filter }, beforeEvent: true },
            "=",
            nth - 1,
          ),
        )
      : undefined,
  ),
  phrase`${opening("it|that", eventObject)} entered from ${table({ "your graveyard or you cast it from your": true, "a graveyard or you cast it from a": false })} graveyard`(
    (what, isYours) => matches(what, merge(cameFrom("graveyard", "you"), isYours ? { owner: "you" } : undefined)),
  ),
  phrase`one or more of ${eventObject} entered from ${table({ "a graveyard or was cast from a graveyard": "graveyard", "exile or was cast from exile": "exile" })}`(
    (what, zone) => matches(what, cameFrom(zone)),
  ),
  phrase`${opening("it", eventObject)} ${table<EventPattern>({ "didn't die": DIES, "wasn't sacrificed": { event: "move", how: "sacrifice" } })}`(
    (is, move) => negated(happened({ ...move, object: { is } })),
  ),
  phrase`a player was dealt combat damage by ${indefinite} this turn`((source) =>
    happened({ event: "damage", combat: true, source, player: "each player" }),
  ),
  phrase`one of ${whose} opponents was dealt damage this turn`((of) =>
    happened({ event: "damage", player: { ref: "opponents", of } }),
  ),
  phrase`${opening("a|an", indefinite)} and ${indefinite} attacked this combat`((first, second) =>
    both(inThisCombat(first), inThisCombat(second)),
  ),
  phrase`~ attacked this combat`(() => inThisCombat({ is: "self" })),
  phrase`${opening("a|an", indefinite)} crewed ${oneObject} this turn`((object, is) =>
    happened({ event: "action", name: "crew", object, source: { is } }),
  ),
  phrase`no colored mana was spent to cast ${oneObject}`((on) =>
    compare({ amount: "mana spent", type: "colors", on }, "=", 0),
  ),
  phrase`at least ${number} mana of the same color was spent to cast ${oneObject}`((least, on) =>
    either(COLORS.map((type) => compare({ amount: "mana spent", type, on }, ">=", least))),
  ),
  // The ability triggers and resolves in the phase in which the spell was cast.
  phrase`you cast ${opening("it", eventObject)} during your main phase`((what) =>
    both(matches(what, { castBy: "you" }), YOUR_TURN, inStep(...MAIN_PHASES)),
  ),
  phrase`they attacked you and/or a planeswalker you control`(() =>
    inThisCombat({
      controller: "attacking player",
      attacking: { ref: "both", of: ["you", all({ types: ["planeswalker"], controller: "you" })] },
    }),
  ),
  phrase`the roll was ${number} or higher ${sameAmount("")}`((least, result) => compare(result, ">=", least)),
  table<Condition>({
    "it's the first end step of the turn": happened({ event: "step", step: "end" }, { op: "<=", to: 1 }),
    "you chose a creature other than ~ as your ring-bearer": matches("event object", { other: true }),
  }),
);
