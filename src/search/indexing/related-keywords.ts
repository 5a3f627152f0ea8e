/**
 * The rules for two keywords can settle how they combine without either naming the other: deathtouch's and trample's
 * meet in "lethal damage". This finds such rules by the rare words that they share.
 */
import { isHeading } from "../../reference/edition.ts";
import type { Rule } from "../../reference/model.ts";
import { termsOf } from "../words.ts";

const LEAST_LIKENESS = 0.3;
const MOST_RELATED = 2;

/** For each rule under a keyword's title, the other keywords that have a rule much like it. */
export function relatedKeywords(rules: readonly Rule[]): Map<string, string[]> {
  const titles = new Map(rules.filter(isHeading).map((rule) => [rule.number, rule.text]));
  const subrules = rules.flatMap(({ number, text }) => {
    const keyword = isHeading({ number, text, examples: [] }) ? undefined : titles.get(number.replace(/[a-z]+$/, ""));
    const own = termsOf(keyword ?? "");
    return keyword ? [{ number, keyword, terms: new Set(termsOf(text).filter((term) => !own.includes(term))) }] : [];
  });
  const having = Map.groupBy(
    subrules.flatMap((rule) => [...rule.terms].map((term) => ({ term, rule }))),
    ({ term }) => term,
  );
  const weights = new Map(
    [...having].map(([term, uses]) => [
      term,
      Math.log(titles.size / new Set(uses.map(({ rule }) => rule.keyword)).size) ** 2,
    ]),
  );
  const sizes = new Map(
    subrules.map((rule) => [rule, Math.sqrt([...rule.terms].reduce((sum, term) => sum + (weights.get(term) ?? 0), 0))]),
  );

  return new Map(
    subrules.map((rule) => {
      const likeness = new Map<typeof rule, number>();
      for (const term of rule.terms) {
        for (const { rule: other } of having.get(term) ?? []) {
          const share = (weights.get(term) ?? 0) / ((sizes.get(rule) ?? 1) * (sizes.get(other) ?? 1));
          if (other.keyword !== rule.keyword) likeness.set(other, (likeness.get(other) ?? 0) + share);
        }
      }
      const alike = [...likeness].filter(([, cosine]) => cosine >= LEAST_LIKENESS).sort((a, b) => b[1] - a[1]);
      const keywords = [...new Set(alike.map(([other]) => other.keyword))];
      // Wording that many keywords share, such as "multiple instances are redundant", relates none of them.
      return [rule.number, keywords.length > MOST_RELATED ? [] : keywords];
    }),
  );
}
