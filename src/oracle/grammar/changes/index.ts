/** Predicates, alone and in lists: "gets +1/+1, has flying, and is an Angel in addition to its other types". */

import type { Amount, Change } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { notBefore, opening } from "../../parser/boundaries.ts";
import {
  best,
  list,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  table,
  use,
  words,
} from "../../parser/combinators.ts";
import { times } from "../../terms/amounts.ts";
import { replaceX, withX } from "../../terms/search.ts";
import type { Predicate } from "../../tree/meanings.ts";
import { cue, framed } from "../nodes.ts";
import { whereX } from "../nouns/amounts.ts";
import { duration } from "../nouns/durations.ts";
import { picked } from "../nouns/things.ts";
import { cardType, cardTypePlural, subtype } from "../nouns/type-words.ts";
import { having } from "./abilities.ts";
import { combatBan, combatRule, sharedBan } from "./combat.ts";
import { evasionRule } from "./evasion.ts";
import { exceptMana, objectBan, objectRule, playerBan, playerRule } from "./rules.ts";
import { aboutSubject, apartFromSubject, rule } from "./subject.ts";
import { being } from "./types.ts";

interface Part extends Predicate {
  /** "Loses all other card types". */
  readonly onlyTheseTypes?: boolean;
  /** "Loses all other abilities". */
  readonly onlyTheseAbilities?: boolean;
}

/** One predicate out of several. Their durations must agree, and the last one's reaches those that have none. */
function joined(parts: readonly Part[]): Part | undefined {
  const until = parts.at(-1)?.until;
  const choices = parts.filter((part) => part.options);
  if (choices.length > 1 || parts.some((part) => part.until && !same(part.until, until))) return undefined;
  // "Gets +1/+1 and doesn't untap during its controller's next untap step" says nothing of how long the rest lasts.
  if (String(until).endsWith("next untap step") && parts.some((part) => !part.until)) return undefined;
  const onlyTheseAbilities = parts.some((part) => part.onlyTheseAbilities);
  const onlyTheseTypes = parts.some((part) => part.onlyTheseTypes);
  return {
    changes: parts.flatMap((part) => part.changes),
    options: choices[0]?.options,
    until,
    onlyTheseTypes,
    onlyTheseAbilities,
  };
}

const otherLosses = phrase`[it] lose(s) all other ${list(words("abilities|card types|creature types"), "and")}`(
  (lost): Part => ({
    changes: lost.includes("abilities") ? [{ change: "lose all abilities" }] : [],
    onlyTheseTypes: lost.includes("card types"),
    onlyTheseAbilities: lost.includes("abilities"),
  }),
);

const copying =
  phrase`become(s) (a copy|copies) of ${apartFromSubject(picked)} ${optional(duration)} ${optional(phrase`[,] except ${use("exceptions")}`((found) => found))}`(
    ({ ref, plural }, until, except): Part | undefined =>
      plural ? undefined : { changes: [{ change: "copy", of: ref, except }], until },
  );

function hasProviso(change: Change): boolean {
  if (change.change !== "rule") return false;
  if (change.rule === "can't attack") return change.unless !== undefined;
  return (
    change.rule === "can't attack alone" ||
    change.rule === "can't block alone" ||
    change.rule === "attack cost" ||
    change.rule === "block cost"
  );
}

const ofObjects = oneOf<Part>(
  having,
  being,
  combatRule,
  evasionRule,
  objectRule,
  cue("becomes", copying),
  otherLosses,
  phrase`can't ${oneOf(
    map(sharedBan, (ban) => [ban]),
    opening("block or be blocked by", list(oneOf(combatBan, objectBan), "or"), false),
  )}`((bans) => {
    // In "can't attack or block alone" and "... unless", the last words are for both verbs.
    const isShared = bans.some(({ changes }) => changes.some(hasProviso));
    return bans.length > 1 && isShared ? undefined : joined(bans);
  }),
  phrase`(its|their) activated abilities can't be activated ${exceptMana}`((exceptMana) => ({
    changes: [rule({ rule: "can't activate", exceptMana })],
  })),
);

const PLAYER_KEYWORDS = ["hexproof", "shroud", "protection"];

function suitsPlayers(change: Change): boolean {
  if (change.change !== "gain") return false;
  return change.abilities.every((ability) => ability.kind === "keyword" && PLAYER_KEYWORDS.includes(ability.keyword));
}

const ofEither = map(having, (found) =>
  [found.changes, ...(found.options ?? [])].flat().every(suitsPlayers) ? found : undefined,
);
const ofPlayers = oneOf<Part>(ofEither, playerRule, phrase`can't ${list(playerBan, "or")}`(joined));
const predicate = oneOf<Part>(
  framed("about an object", ofObjects),
  framed("about a player", ofPlayers),
  framed("about either", ofEither),
);

const timed = best(
  phrase`[each|also] ${predicate} ${optional(duration)}`((part, until): Part | undefined =>
    part.until && until ? undefined : { ...part, until: part.until ?? until },
  ),
);

/** What it gains outlasts its losing "all other abilities", wherever the words stand. */
function settled({ changes, options, until, onlyTheseTypes, onlyTheseAbilities }: Part): Predicate {
  const losesAll = (change: Change): boolean => !!onlyTheseAbilities && change.change === "lose all abilities";
  const retyped = changes.map(
    (change): Change =>
      onlyTheseTypes && change.change === "add types" && change.types ? { ...change, change: "set types" } : change,
  );
  return { changes: [...retyped.filter(losesAll), ...retyped.filter((change) => !losesAll(change))], options, until };
}

const predicates: Parser<Predicate> = oneOf(
  map(many(timed, "and|,|, and|, and they"), (parts) => {
    const all = joined(parts);
    return all && (all.changes.length > 0 || all.options) ? settled(all) : undefined;
  }),
);

/** 205.1b. */
function retaining(found: Predicate): Predicate {
  const changes = found.changes.map(
    (one): Change => (one.change === "set types" ? { ...one, change: "add types" } : one),
  );
  return { ...found, changes };
}

const still =
  phrase`. (it's|they're|he's|she's) still [a|an] ${many(oneOf<string>(cardType, cardTypePlural, subtype))}`(
    () => true,
  );

/** "gets +2/+2 until end of turn for each ...": the count comes after the duration. */
const lateCount = phrase`${predicates} for each ${aboutSubject(use("each"))}`((found, each): Predicate | undefined => {
  const [boost, ...others] = found.changes;
  if (boost?.change !== "boost" || others.length > 0 || !found.until) return undefined;
  const scaled = (size: typeof boost.power): typeof boost.power =>
    size === 0 ? 0 : size === 1 ? each : { amount: "product", of: [size, each] };
  return { ...found, changes: [{ change: "boost", power: scaled(boost.power), toughness: scaled(boost.toughness) }] };
});

function definingX(found: Predicate, x: Amount | undefined): Predicate | undefined {
  if (x === undefined) return found;
  const changes = withX("changes", found.changes, x);
  return changes && { ...found, changes, options: found.options?.map((option) => replaceX("changes", option, x)) };
}

/** 107.3p. "Its toughness" is that of the object whose power has just been given. */
const xAndY = oneOf<readonly [Amount, Amount]>(
  phrase`${use("amount")} [,] and y is ${notBefore("its")} ${use("amount")}`((x, _, y) => [x, y]),
  phrase`${use("amount")} and y is its toughness`((x) =>
    typeof x === "object" && x.amount === "stat" && x.stat === "power" ? [x, { ...x, stat: "toughness" }] : undefined,
  ),
);

/** A definition of X is left to the sentence, unless more of the predicate follows it. */
export const changes: Parser<Predicate> = oneOf<Predicate>(
  predicates,
  phrase`get(s) ${table({ "+x/+y": 1, "-x/-y": -1 })} ${optional(duration)} , where x is ${xAndY}`(
    (sign, until, [x, y]) => ({
      changes: [{ change: "boost", power: times(sign, x), toughness: times(sign, y) }],
      until,
    }),
  ),
  lateCount,
  phrase`${predicates} ${optional(aboutSubject(whereX))} ${still}`((found, x) => definingX(retaining(found), x)),
);
