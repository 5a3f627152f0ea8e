import type { Ability } from "../ability.ts";
import type { Keyword, KeywordName } from "../keyword.ts";
import { ACTIVATED_KEYWORDS } from "./activated.ts";
import { CASTING_KEYWORDS } from "./casting.ts";
import { COMBAT_KEYWORDS } from "./combat.ts";
import { FELLOWSHIP_KEYWORDS } from "./fellowship.ts";
import { OTHER_COST_KEYWORDS } from "./other-costs.ts";
import { PERMANENT_KEYWORDS } from "./permanent.ts";
import type { Expansions } from "./shorthand.ts";
import { SPELL_KEYWORDS } from "./spell.ts";

/** The keywords that the rules themselves look for, so that they stand for no other ability. */
const BUILT_IN_KEYWORDS: readonly KeywordName[] = [
  "ascend",
  "assist",
  "compleated",
  "banding",
  "bands with other",
  "convoke",
  "daybound",
  "deathtouch",
  "defender",
  "delve",
  "double strike",
  "enchant",
  "entwine",
  "escalate",
  "first strike",
  "flash",
  "fuse",
  "haste",
  "hexproof",
  "improvise",
  "indestructible",
  "infect",
  "lifelink",
  "nightbound",
  "phasing",
  "protection",
  "reach",
  "read ahead",
  "shroud",
  "space sculptor",
  "splice",
  "split second",
  "start your engines!",
  "storied",
  "toxic",
  "trample",
  "trample over planeswalkers",
  "tribute",
  "vigilance",
  "wither",
];

const EXPANSIONS: Expansions = {
  ...ACTIVATED_KEYWORDS,
  ...CASTING_KEYWORDS,
  ...COMBAT_KEYWORDS,
  ...FELLOWSHIP_KEYWORDS,
  ...OTHER_COST_KEYWORDS,
  ...PERMANENT_KEYWORDS,
  ...SPELL_KEYWORDS,
};
const expanded = new WeakMap<Keyword, readonly Ability[]>();

/** The abilities that a keyword stands for, each named after it. */
export function expandKeyword(keyword: Keyword): readonly Ability[] {
  const known = expanded.get(keyword);
  if (known) return known;
  const expansion = EXPANSIONS[keyword.keyword];
  if (!expansion && !BUILT_IN_KEYWORDS.includes(keyword.keyword)) {
    throw new Error(`The keyword "${keyword.keyword}" has no meaning. Give it one in src/cards/keywords.`);
  }
  const abilities = (expansion?.({ amount: 0, cost: {}, ...keyword }) ?? []).map(
    (ability): Ability =>
      ability.kind === "activated" || ability.kind === "triggered" ? { name: keyword.keyword, ...ability } : ability,
  );
  expanded.set(keyword, abilities);
  return abilities;
}
