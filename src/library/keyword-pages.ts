/** Which keywords have a page. */
import { KEYWORD_ACTIONS, KEYWORD_RULES } from "../cards/index.ts";
import { slugOf } from "../cards/names.ts";
import { type KeywordEntry, keywordsOf } from "../reference/keywords.ts";
import type { Reference } from "../reference/model.ts";
import { loadLibrary } from "./load.ts";

/** In alphabetical order: those of the synced rules, or else the engine's keywords whose rules the project cites. */
export function keywordPages(reference: Reference): readonly KeywordEntry[] {
  const entries = reference.edition ? keywordsOf(reference) : citedKeywords();
  return entries.toSorted((a: KeywordEntry, b: KeywordEntry): number => (a.slug < b.slug ? -1 : 1));
}

function citedKeywords(): KeywordEntry[] {
  const cited = new Set([...loadLibrary().citations.keys()].map((rule: string): string => rule.replace(/[a-z]+$/, "")));
  return Object.entries({ ...KEYWORD_ACTIONS, ...KEYWORD_RULES })
    .filter(([, rule]: [string, string]): boolean => cited.has(rule))
    .map(
      ([name, rule]: [string, string]): KeywordEntry => ({
        name: name.charAt(0).toUpperCase() + name.slice(1),
        slug: slugOf(name),
        kind: rule.startsWith("701") ? "action" : "ability",
        rule,
        cards: [],
        rulings: [],
      }),
    );
}
