/** What a creature can't, may or must do in combat. */

import type { Change, Cost, Duration, Filter, Ref } from "../../../cards/index.ts";
import { list, map, oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { happened, negated } from "../../terms/conditions.ts";
import { anyOf, not } from "../../terms/filters.ts";
import { refersTo } from "../../terms/search.ts";
import { filterOf, type Predicate } from "../../tree/meanings.ts";
import { inPassing } from "../nodes.ts";
import { whereX } from "../nouns/amounts.ts";
import { duration } from "../nouns/durations.ts";
import { manaCost, number } from "../nouns/numbers.ts";
import { objects, things } from "../nouns/things.ts";
import { apartFromSubject, rule } from "./subject.ts";

const when = optional(duration);

function lasting(until: Duration | undefined, ...changes: readonly Change[]): Predicate {
  return { changes, until };
}

/** "Walls", "artifact creatures and/or white creatures", "~". */
const creatures: Parser<Filter> = map(list(apartFromSubject(objects), "or|and/or"), (found) =>
  anyOf(found.map(filterOf)),
);

const defenders: Parser<Ref> = map(list(things, "or"), (found) =>
  found.length > 1 ? { ref: "both", of: found.map(({ ref }) => ref) } : found[0]?.ref,
);

const toll = oneOf<Cost>(
  phrase`${manaCost} for each (creature they control that's attacking you|of those creatures)`((mana) =>
    mana.includes("X") ? undefined : { mana },
  ),
  phrase`{x} for each (creature they control that's attacking you|of those creatures) ${whereX}`((times) => ({
    mana: "{1}",
    times,
  })),
);

const ownToll = oneOf<Cost>(
  phrase`${manaCost}`((mana) => (mana.includes("X") ? undefined : { mana })),
  phrase`${manaCost} for each ${use("each")}`((mana, times) => (mana.includes("X") ? undefined : { mana, times })),
);

/** The cost to attack or block. "Unless you pay" is read only in the creature's own ability. */
const paying = oneOf<Cost>(
  phrase`unless its controller pays ${ownToll}`((cost) => cost),
  phrase`unless you pay ${ownToll}`((cost, c) => (c.topic?.ref === "self" ? cost : undefined)),
  phrase`unless their controller pays ${manaCost} for each (of those creatures|blocking creature they control)`(
    (mana) => (mana === "{X}" ? { mana: "{1}", times: "X" } : { mana }),
  ),
);

const verb = table({ "attack(s)": "attack", "block(s)": "block" });

/** The verb, and which and how many other creatures must do the same. */
const company = oneOf<readonly [string, Filter, number]>(
  phrase`at least ${number} other creatures ${verb}`((min, does) => [does, {}, min]),
  phrase`(a|an) ${inPassing(use("description"))} also ${verb}`(({ filter }, does) => [does, filter, 1]),
);

/** This is asked anew for each player who could be attacked. Any other condition is for the ability as a whole. */
const aboutDefender = map(use("condition"), (found) =>
  refersTo("condition", found, "defending player") ? found : undefined,
);

/** The creatures are named once, for both verbs. */
export const sharedBan: Parser<Predicate> = phrase`block or be blocked by ${creatures}`((what) => ({
  changes: [rule({ rule: "can't block", what }), rule({ rule: "can't be blocked", by: what })],
}));

/** What follows "can't". */
export const combatBan: Parser<Predicate> = oneOf<Predicate>(
  map(
    table<readonly Change[]>({
      attack: [rule({ rule: "can't attack" })],
      block: [rule({ rule: "can't block" })],
      "be blocked": [rule({ rule: "can't be blocked" })],
      "attack alone": [rule({ rule: "can't attack alone" })],
      "block alone": [rule({ rule: "can't block alone" })],
      "attack or block alone": [rule({ rule: "can't attack alone" }), rule({ rule: "can't block alone" })],
    }),
    (changes) => ({ changes }),
  ),
  phrase`attack ${defenders}`((whom) => ({ changes: [rule({ rule: "can't attack", whom })] })),
  phrase`attack ${defenders} unless their controller pays ${toll}`((whom, cost) => ({
    changes: [rule({ rule: "attack cost", whom, cost })],
  })),
  phrase`attack a player it has already attacked this turn`(({ topic }) => {
    const condition = happened({ event: "attack", object: { is: "self", attacking: "each" } });
    return topic?.ref === "self"
      ? { changes: [rule({ rule: "can't attack", whom: { ref: "where", of: "each player", condition } })] }
      : undefined;
  }),
  phrase`attack ${paying}`((cost) => ({ changes: [rule({ rule: "attack cost", cost })] })),
  phrase`${table({ attack: "attacks only with", block: "blocks only with" })} unless ${company}`(
    (name, [verb, others, min]) =>
      name.startsWith(verb) ? { changes: [rule({ rule: name, others, min })] } : undefined,
  ),
  phrase`attack or block ${paying}`((cost) => ({
    changes: [rule({ rule: "attack cost", cost }), rule({ rule: "block cost", cost })],
  })),
  phrase`block ${optional(inPassing(creatures))} ${paying}`((what, cost) => ({
    changes: [rule({ rule: "block cost", what, cost })],
  })),
  phrase`attack unless ${aboutDefender}`((unless) => ({ changes: [rule({ rule: "can't attack", unless })] })),
  phrase`attack if ${aboutDefender}`((barred) => ({
    changes: [rule({ rule: "can't attack", unless: negated(barred) })],
  })),
  phrase`block ${creatures}`((what) => ({ changes: [rule({ rule: "can't block", what })] })),

  phrase`be blocked ${when} by ${creatures}`((until, by) => lasting(until, rule({ rule: "can't be blocked", by }))),
  phrase`be blocked ${when} except by ${creatures}`((until, by) =>
    lasting(until, rule({ rule: "can't be blocked", by: not(by) })),
  ),
  phrase`be blocked by more than ${number} creature(s)`((max) => ({ changes: [rule({ rule: "blocker count", max })] })),
  phrase`be blocked ${when} except by ${number} or more creatures`((until, min) =>
    lasting(until, rule({ rule: "blocker count", min })),
  ),
);

const duty = table<readonly Change[]>({
  "attack(s)": [rule({ rule: "must attack" })],
  "block(s)": [rule({ rule: "must block" })],
  "attack(s) or block(s)": [rule({ rule: "must attack" }), rule({ rule: "must block" })],
  "must be blocked": [rule({ rule: "must be blocked" })],
});

export const combatRule: Parser<Predicate> = oneOf<Predicate>(
  phrase`${duty} [each combat|each turn] ${when} if able`((changes, until) => ({ changes, until })),
  phrase`block(s) ${apartFromSubject(objects)} ${when} if able`(({ ref, plural }, until) =>
    plural ? undefined : lasting(until, rule({ rule: "must block", what: ref })),
  ),
  phrase`attack(s) ${apartFromSubject(things)} [each combat] ${when} if able`(({ ref, plural }, until) =>
    plural ? undefined : lasting(until, rule({ rule: "must attack", whom: ref })),
  ),
  phrase`assign(s) no combat damage`(() => ({ changes: [rule({ rule: "assigns no damage" })] })),
  phrase`can block only ${creatures}`((what) => ({ changes: [rule({ rule: "can't block", what: not(what) })] })),
  phrase`can block ${oneOf<number | "any">(
    table({ "an additional creature": 1, "any number of creatures": "any" }),
    phrase`(an|up to) [additional] ${number} [additional] creatures`((count) => count),
  )} [each combat]`((count) => ({ changes: [rule({ rule: "extra blocks", count })] })),
  phrase`can attack ${when} as though (it|they) didn't have defender`((until) =>
    lasting(until, rule({ rule: "attacks despite defender" })),
  ),
  phrase`assign(s) combat damage equal to (its|their) toughness rather than (its|their) power`(() => ({
    changes: [rule({ rule: "assigns by toughness" })],
  })),
  // 701.15b.
  phrase`((is|are) goaded|attack(s) each combat if able and attack(s) a player other than you if able)`(() => ({
    changes: [rule({ rule: "goaded" })],
  })),
);
