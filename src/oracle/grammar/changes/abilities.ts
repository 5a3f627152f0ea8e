/** Power, toughness and abilities that an object gets, gains or loses. */

import {
  type Ability,
  type Amount,
  CARD_TYPES,
  type Change,
  COLORS,
  COSTED_KEYWORDS,
  type Filter,
} from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import {
  among,
  flag,
  list,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  series,
  table,
  use,
  words,
} from "../../parser/combinators.ts";
import { times } from "../../terms/amounts.ts";
import type { Predicate } from "../../tree/meanings.ts";
import { duration } from "../nouns/durations.ts";
import { boost, manaCost, numberOrX, type Stats, stats } from "../nouns/numbers.ts";
import { objects } from "../nouns/things.ts";
import { keywordName } from "../nouns/type-words.ts";
import { apartFromSubject } from "./subject.ts";

/** An ability that is given to an object doesn't define its characteristics (604.3a). */
export function gain(abilities: readonly Ability[]): Change {
  const given = abilities.map((one) => (one.kind === "static" && one.defining ? { ...one, defining: undefined } : one));
  return { change: "gain", abilities: given };
}

function boosted({ power, toughness }: Stats, each: Amount = 1): Change {
  return { change: "boost", power: times(power, each), toughness: times(toughness, each) };
}

const forEach = phrase`for each ${use("each")}`((amount) => amount);
const oneBoost = phrase`[an additional] ${boost} ${optional(forEach)}`((size, each) => boosted(size, each));

/** "base power and toughness 1/1". */
export const baseStats: Parser<readonly Change[]> = map(
  oneOf<Partial<Stats>>(
    phrase`base power and [base] toughness ${stats}`((size) => size),
    phrase`[base] power and [base] toughness each equal to ${use("amount")}`((both) => ({
      power: both,
      toughness: both,
    })),
    phrase`base ${words("power|toughness")} ${numberOrX}`((stat, amount) => ({ [stat]: amount })),
  ),
  (size) => [{ change: "set stats", ...size }],
);

function protection(filter: Filter): Change[] {
  return [gain([{ kind: "keyword", keyword: "protection", filter }])];
}

const FROM_A_COLOR = COLORS.map((one) => protection({ colors: [one], implied: "colors" }));

const gained: Parser<Predicate> = oneOf<Predicate>(
  map(use("keywords"), (abilities) => ({ changes: [gain(abilities)] })),
  map(baseStats, (changes) => ({ changes })),
  phrase`all activated abilities of ${apartFromSubject(objects)} ${optional(table({ "except mana abilities": "mana", "except [for] loyalty abilities": "loyalty" }))}`(
    ({ ref }, except) => ({ changes: [{ change: "borrow abilities", of: ref, except }] }),
  ),
  phrase`${keywordName} ${optional(duration)} . (the|its) ${keywordName} cost is equal to (its|that card's|the card's) mana cost ${optional(phrase`plus ${use("cost")}`((more) => more))}`(
    (keyword, until, again, more) =>
      keyword === again && keyword in COSTED_KEYWORDS && !more?.mana
        ? { changes: [gain([{ kind: "keyword", keyword, cost: { ...more, ownManaCost: true } }])], until }
        : undefined,
  ),
  phrase`${among("foretell", "miracle")} . its ${keywordName} cost is equal to its mana cost reduced by ${manaCost}`(
    (keyword, again, mana) =>
      keyword === again && /^\{\d+\}$/.test(mana)
        ? {
            changes: [
              gain([{ kind: "keyword", keyword, cost: { ownManaCost: true, reducedBy: Number(mana.slice(1, -1)) } }]),
            ],
          }
        : undefined,
  ),
  phrase`landwalk of the chosen type`(() => ({
    changes: [gain([{ kind: "keyword", keyword: "landwalk", filter: { chosen: "land type" } }])],
  })),
  phrase`protection from the card type of your choice`(() => ({
    changes: [],
    options: CARD_TYPES.map((type) => protection({ types: [type] })),
  })),
  phrase`protection from the color of your choice`(() => ({ changes: [], options: FROM_A_COLOR })),
  phrase`protection from ${words("colorless|artifacts")} or from the color of your choice`((other) => ({
    changes: [],
    options: [protection(other === "colorless" ? { status: ["colorless"] } : { types: ["artifact"] }), ...FROM_A_COLOR],
  })),
  phrase`[your choice of] ${series(use("keywords"), "or")}`((options) =>
    options.every((abilities) => abilities.length === 1)
      ? { changes: [], options: options.map((abilities) => [gain(abilities)]) }
      : undefined,
  ),
);

export const having: Parser<Predicate> = oneOf<Predicate>(
  phrase`get(s) ${list(oneBoost, "and")}`((changes) => ({ changes })),
  phrase`get(s) twice ${boost}`((size) => ({ changes: [boosted(size, 2)] })),
  phrase`get(s) [your choice of] ${series(boost, "or")}`((sizes) => ({
    changes: [],
    options: sizes.map((size) => [boosted(size)]),
  })),
  phrase`(has|have|gain|gains) ${gained}`((found) => found),
  phrase`lose(s) all abilities except mana abilities`(() => ({
    changes: [{ change: "lose all abilities", exceptMana: true }],
  })),
  phrase`lose(s) all abilities`(() => ({ changes: [{ change: "lose all abilities" }] })),
  phrase`lose(s) ${list(keywordName, "and")}`((keywords) => ({ changes: [{ change: "lose", keywords }] })),
  phrase`lose(s) ${list(keywordName, "and")} and can't have [or gain] ${list(keywordName, "or")}`((keywords, barred) =>
    same(keywords, barred) ? { changes: [{ change: "lose", keywords, forbid: true }] } : undefined,
  ),
  phrase`lose(s) all ${table({ land: "land", creature: "creature" })} types and abilities`((family) => ({
    changes: [{ change: "remove types", family }, { change: "lose all abilities" }],
  })),
  phrase`lose(s) ${flag("banding and")} all " bands with other [.] " abilities`((banding) => ({
    changes: [{ change: "lose", keywords: [banding ? "banding" : "bands with other"] }],
  })),
  phrase`lose(s) all landwalk abilities`(() => ({ changes: [{ change: "lose", keywords: ["landwalk"] }] })),
);

/** Whether it is a characteristic-defining ability for this number (604.3). */
export function defines(ability: Ability, stat: "power" | "toughness"): boolean {
  if (ability.kind !== "static" || !ability.defining) return false;
  return ability.changes.some((change) => change.change === "set stats" && change[stat] !== undefined);
}
