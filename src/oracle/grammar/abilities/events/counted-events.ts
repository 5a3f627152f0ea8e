/** Trigger events that go by a number: a die's result, a spell's place in the turn, the size of an attack. */

import type { EventPattern, Filter, Ref } from "../../../../cards/index.ts";
import { same } from "../../../../cards/same.ts";
import { before } from "../../../parser/boundaries.ts";
import { list, map, oneOf, type Parser, phrase, series, use } from "../../../parser/combinators.ts";
import { type Bound, compare, either, numbering, SOME, within, YOUR_TURN } from "../../../terms/conditions.ts";
import { all, merge, not } from "../../../terms/filters.ts";
import { asSpell } from "../../conditions/casting.ts";
import { inPassing } from "../../nodes.ts";
import { number, ordinal } from "../../nouns/numbers.ts";
import { EVENT_PLAYER, type Happening } from "./happening.ts";
import { occurrence, orMore, thingOf } from "./parties.ts";

const ROLL: EventPattern = { event: "action", name: "roll", player: "you" };
const kind = map(inPassing(use("description")), ({ filter }) => filter);
const spellKind = map(kind, (filter) => (filter.kind === "spell" ? asSpell(filter) : undefined));
const yourAttackers = (filter: Filter = {}): Ref => all(merge(filter, { status: ["attacking"], controller: "you" }));

/** A spell that is cast when the number of such spells before it in the turn is within the bound. */
function castAfter(object: Filter, earlier: Bound, player?: Ref): Happening {
  const of: EventPattern = { event: "cast", object, player: player && (player === "you" ? player : "event player") };
  return {
    on: [{ event: "cast", object, player }],
    while: within({ amount: "history", of, beforeEvent: true }, earlier),
    mentions: [...(player && player !== "you" ? [EVENT_PLAYER] : []), thingOf({ object })],
  };
}

export const countedEvent: Parser<Happening> = oneOf<Happening>(
  phrase`you roll a ${list(number, "or")}`((results) => ({
    on: [ROLL],
    while: either(results.map((result) => compare("event amount", "=", result))),
    mentions: [],
    hasAmount: true,
  })),
  phrase`you roll a ${number} or higher`((atLeast) => ({ on: [{ ...ROLL, atLeast }], mentions: [], hasAmount: true })),
  phrase`you roll your ${ordinal} die each turn`((nth) => ({ on: [{ ...ROLL, nth }], mentions: [] })),
  phrase`you draw your ${series(ordinal, "or")} card each turn`((nths) => ({
    on: nths.map((nth) => ({ event: "draw", player: "you", nth })),
    mentions: [],
  })),
  phrase`you gain life for the first time during each of your turns`(() => ({
    on: [{ event: "gain life", player: "you", nth: 1 }],
    while: YOUR_TURN,
    mentions: [],
    hasAmount: true,
  })),
  phrase`you cycle ${occurrence} for the first time each turn`(({ object }) => ({
    on: [{ event: "activate", name: "cycling", player: "you", object, nth: 1 }],
    mentions: [],
  })),
  phrase`you cast a spell other than your first spell each turn`(() => castAfter({ kind: "spell" }, SOME, "you")),
  phrase`an opponent casts (a|an) ${spellKind} other than the first ${spellKind} that player casts each turn`(
    (spell, first) => (same(spell, first) ? castAfter(spell, SOME, "each opponent") : undefined),
  ),
  phrase`the ${ordinal} ${spellKind} of a turn is cast`((nth, spell) => castAfter(spell, { op: "=", to: nth - 1 })),
  phrase`you attack with exactly ${number} creatures`((size) => ({
    on: [{ event: "attack", object: { controller: "you" } }],
    batch: 1,
    while: numbering(yourAttackers(), { op: "=", to: size }),
    mentions: [],
  })),
  phrase`you attack with ~ and another ${kind}`((filter) => ({
    on: [{ event: "attack", object: { is: "self" } }],
    while: numbering(yourAttackers({ ...filter, other: true }), SOME),
    mentions: [{ ref: "self", sort: "object" }],
  })),
  phrase`equipped creature and at least ${number} other creature(s) attack`((others) => ({
    on: [{ event: "attack", object: { is: "attached" } }],
    while: numbering(all({ status: ["attacking"] }), { op: ">", to: others }),
    mentions: [],
  })),
  phrase`all ${kind} attack`((filter) =>
    filter.controller === "you"
      ? {
          on: [{ event: "attack", object: filter }],
          batch: 1,
          while: numbering(all(merge(filter, not({ status: ["attacking"] }))), { op: "=", to: 0 }),
          mentions: [],
        }
      : undefined,
  ),
  phrase`an opponent is dealt ${orMore} damage by a single source`((atLeast) => ({
    on: [{ event: "damage", player: "each opponent", atLeast }],
    mentions: [EVENT_PLAYER],
  })),
  phrase`~ deals ${orMore} damage ${before(",")}`((least) => ({
    on: [{ event: "damage", source: { is: "self" } }],
    batch: 1,
    while: compare("event amount", ">=", least),
    mentions: [],
  })),
);
