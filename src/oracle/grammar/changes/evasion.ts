/** Attacking, blocking and attaching as though something were otherwise. */

import type { Ability, Filter, RuleChange } from "../../../cards/index.ts";
import { CREATURE } from "../../../cards/keywords/shorthand.ts";
import { same } from "../../../cards/same.ts";
import { oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { all, not } from "../../terms/filters.ts";
import type { Predicate } from "../../tree/meanings.ts";
import { indefinite } from "../nouns/determiners.ts";
import type { Statement } from "./spells.ts";
import { rule } from "./subject.ts";

const ANY_LANDWALK: RuleChange = { rule: "blocks despite", keyword: "landwalk" };
const SHADOW: RuleChange = { rule: "blocks despite", keyword: "shadow" };

function only(...rules: readonly RuleChange[]): Predicate {
  return { changes: rules.map(rule) };
}

function landWalked([ability, other]: readonly Ability[]): Filter | undefined {
  return ability?.kind === "keyword" && ability.keyword === "landwalk" && !other ? ability.filter : undefined;
}

/** A blocker that has shadow itself can't block what it treats as having none (702.28b). */
const WHILE_SHADOWY: Filter = {
  is: {
    ref: "where",
    of: all(CREATURE),
    condition: { test: "matches", what: "affected", filter: { keywords: ["shadow"] } },
  },
};

export const evasionRule: Parser<Predicate> = table<Predicate>({
  "can block creatures with landwalk abilities as though they didn't have those abilities": only(ANY_LANDWALK),
  "can block creatures with shadow as though it had shadow": only(SHADOW),
  "can block creatures with shadow as though they didn't have shadow": only(SHADOW, {
    rule: "can't block",
    what: WHILE_SHADOWY,
  }),
  "can block as though they were untapped": only({ rule: "blocks while tapped" }),
  "can attack as though it had haste": only({ rule: "attacks as though hasty" }),
  "can only attack alone": only({ rule: "attacks only with", others: {}, max: 0 }),
  "can be the targets of spells and abilities you control as though they didn't have hexproof": only({
    rule: "targeted despite hexproof",
  }),
});

export const evasionStatement: Parser<Statement> = oneOf<Statement>(
  phrase`creatures with ${use("keywords")} can be blocked as though they didn't have ${use("keywords")}`(
    (had, again) => {
      const land = landWalked(had);
      return land && same(had, again) ? { affects: all(CREATURE), ...only({ ...ANY_LANDWALK, land }) } : undefined;
    },
  ),
  phrase`creatures with landwalk abilities can be blocked as though they didn't have those abilities`(() => ({
    affects: all(CREATURE),
    ...only(ANY_LANDWALK),
  })),
  phrase`~ can be attached only to ${indefinite}`((filter) => ({
    affects: all({ kind: "permanent", ...not(filter) }),
    ...only({ rule: "can't be host", to: { is: "self" } }),
  })),
);
