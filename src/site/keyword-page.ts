/** What a keyword's page gathers beside its rule. */

import { type CardDefinition, KEYWORD_ACTIONS, KEYWORD_RULES } from "../cards/index.ts";
import { slugOf } from "../cards/names.ts";
import { somePart, type Tests } from "../cards/visit.ts";
import { loadCatalog } from "../library/catalog.ts";
import { loadLibrary, loadNumbering } from "../library/load.ts";
import type { Page } from "../library/model.ts";
import { proofsExercising } from "../library/proofs.ts";
import type { KeywordEntry } from "../reference/keywords.ts";
import type { Rule } from "../reference/model.ts";
import { cardNamed, type SiteCard } from "./cards.ts";
import { withSubrules } from "./rulebook.ts";

/** The pages that prove one of its rulings or cite its rule, then those whose traces use the rule. */
export function keywordProofs(keyword: KeywordEntry): Page[] {
  const library = loadLibrary();
  // Every ability word has the same rule, which says nothing of any one of them.
  const rules = keyword.kind === "ability word" ? [] : withSubrules(keyword.rule);
  const numbers = rules.map((rule: Rule): string => rule.number);
  const pages = [
    ...library.pages.filter((page: Page): boolean =>
      page.rules.some((rule: string): boolean => numbers.includes(loadNumbering().inContent(rule).number ?? "")),
    ),
    ...keyword.rulings.flatMap(({ id }: { id: string }): readonly Page[] => library.proofsOf(id)),
    ...numbers.flatMap(proofsExercising),
  ];
  return [...new Set(pages)].filter((page: Page): boolean => page.kind !== "card");
}

/** The locked cards whose definitions use a keyword, for a site with no card data. */
export function lockedCardsWith(keyword: KeywordEntry): SiteCard[] {
  const term = Object.keys({ ...KEYWORD_ACTIONS, ...KEYWORD_RULES }).find(
    (name: string): boolean => slugOf(name) === keyword.slug,
  );
  const use: Tests =
    keyword.kind === "action"
      ? { effect: (effect) => effect.do === "action" && effect.action === term }
      : { ability: (ability) => ability.kind === "keyword" && ability.keyword === term };
  return loadCatalog()
    .locked()
    .flatMap((card: CardDefinition): SiteCard | [] => (somePart("card", card, use) && cardNamed(card.name)) || []);
}
