/**
 * The rulings that the changes between two editions may have made wrong, as a reading list.
 *
 * Rulings seldom cite a rule, so they are matched by wording. A ruling ranks high when it shares rare words and
 * word pairs with the rule, above all the ones that changed and the ones in the rule's heading.
 */
import { stemmer } from "stemmer";
import { isHeading, sectionsOf } from "./edition.ts";
import { compareEditions, type RuleChange } from "./history.ts";
import type { Edition, Reference, Rule, Ruling } from "./model.ts";
import { foldText } from "./ruling-id.ts";

export interface DatedRuling extends Ruling {
  /** The last day on which any card was given it, as YYYY-MM-DD. */
  readonly date: string;
}

export interface TouchedRulings {
  readonly change: RuleChange;
  /** The likeliest first. */
  readonly rulings: readonly DatedRuling[];
}

const GRAMMAR = new Set(
  `a an and any are as at be been by do does for from has have he her him his if in into is it it's its of on one or
  see rule rules she such than that that's the their them then these they this those to was were which with you your`.split(
    /\s+/,
  ),
);

/** What a term counts for, by where the rule has it. A term in several places counts for their sum. */
const WEIGHT = { rule: 1, changed: 1, heading: 2 };

/** The least likeness, from 0 to 1, that is worth a reader's time. */
const LEAST_LIKENESS = 0.08;

/** The stems of a text's words, and each pair of stems that stand together. */
function termsOf(text: string): Set<string> {
  const words =
    foldText(text)
      .toLowerCase()
      .match(/[a-z]{2,}(?:['-][a-z]+)*/g) ?? [];
  const stems = words.filter((word: string): boolean => !GRAMMAR.has(word)).map(stemmer);
  return new Set([...stems, ...stems.slice(1).map((stem: string, at: number): string => `${stems[at]} ${stem}`)]);
}

/** Each rule's keyword, or else the title of its section. A keyword's own heading has no entry. */
function headingsIn(edition: Edition): Map<Rule, string> {
  const headings = new Map<Rule, string>();
  for (const section of sectionsOf(edition)) {
    let heading = section.title;
    for (const rule of section.rules) {
      if (isHeading(rule)) heading = rule.text;
      else headings.set(rule, heading);
    }
  }
  return headings;
}

/** The terms to look for, with their weights. There are none if only examples, numbers or grammar changed. */
function soughtTerms({ before, after }: RuleChange, heading: string): Map<string, number> {
  const was = termsOf(before?.text ?? "");
  const is = termsOf(after?.text ?? "");
  const all = [...new Set([...was, ...is])];
  const changed = all.filter((term: string): boolean => was.has(term) !== is.has(term));
  const weights = new Map<string, number>();
  if (changed.length === 0) return weights;
  const places = [
    [all, WEIGHT.rule],
    [changed, WEIGHT.changed],
    [termsOf(heading), WEIGHT.heading],
  ] as const;
  for (const [terms, weight] of places) for (const term of terms) weights.set(term, (weights.get(term) ?? 0) + weight);
  return weights;
}

/**
 * For any weighted terms, the rulings that are like them, the most alike first. Likeness is the TF-IDF cosine over
 * the rules' own vocabulary, so that the card names in a ruling don't count against it.
 */
function rankerOf(
  rulings: readonly DatedRuling[],
  vocabulary: ReadonlySet<string>,
): (sought: ReadonlyMap<string, number>) => DatedRuling[] {
  const holders = new Map<string, DatedRuling[]>();
  for (const ruling of rulings) {
    for (const term of termsOf(ruling.text)) {
      if (!vocabulary.has(term)) continue;
      if (!holders.has(term)) holders.set(term, []);
      holders.get(term)?.push(ruling);
    }
  }
  const rarity = (term: string): number => Math.log(1 + rulings.length / (holders.get(term)?.length ?? 1));
  const sizes = new Map<DatedRuling, number>();
  for (const [term, some] of holders) {
    for (const ruling of some) sizes.set(ruling, (sizes.get(ruling) ?? 0) + rarity(term) ** 2);
  }
  return (sought: ReadonlyMap<string, number>): DatedRuling[] => {
    const shared = new Map<DatedRuling, number>();
    let size = 0;
    for (const [term, weight] of sought) {
      const worth = weight * rarity(term) ** 2;
      // A term that no ruling has can't tell rulings apart, and would only make a long rule match nothing.
      if (holders.has(term)) size += weight * worth;
      for (const ruling of holders.get(term) ?? []) shared.set(ruling, (shared.get(ruling) ?? 0) + worth);
    }
    const likeness = (ruling: DatedRuling): number =>
      (shared.get(ruling) ?? 0) / Math.sqrt(size * (sizes.get(ruling) ?? 1));
    return [...shared.keys()]
      .filter((ruling: DatedRuling): boolean => likeness(ruling) >= LEAST_LIKENESS)
      .sort((one: DatedRuling, other: DatedRuling): number => likeness(other) - likeness(one));
  };
}

function datedRulings({ cards, rulings }: Pick<Reference, "cards" | "rulings">): DatedRuling[] {
  const latest = new Map<string, string>();
  for (const card of cards) {
    for (const { id, dates } of card.rulings) {
      for (const date of dates) if (date > (latest.get(id) ?? "")) latest.set(id, date);
    }
  }
  return [...rulings.values()].map((ruling: Ruling): DatedRuling => ({ ...ruling, date: latest.get(ruling.id) ?? "" }));
}

/**
 * Each change of substance that some ruling may bear on, in the newer edition's order, with at most `limit` rulings.
 * A ruling given since the newer edition took effect is left out.
 */
export function rulingsTouched(
  reference: Pick<Reference, "cards" | "rulings">,
  older: Edition,
  newer: Edition,
  limit: number,
): TouchedRulings[] {
  const headings = new Map([...headingsIn(older), ...headingsIn(newer)]);
  const vocabulary = termsOf(
    [...headings].map(([rule, heading]: [Rule, string]): string => `${heading} ${rule.text}`).join(" "),
  );
  const earlier = datedRulings(reference).filter(({ date }: DatedRuling): boolean => date < newer.effective);
  const ranked = rankerOf(earlier, vocabulary);
  return compareEditions(older, newer).rules.flatMap((change: RuleChange): TouchedRulings[] => {
    const rule = change.after ?? change.before;
    const heading = rule && headings.get(rule);
    const rulings = heading === undefined ? [] : ranked(soughtTerms(change, heading)).slice(0, limit);
    return rulings.length > 0 ? [{ change, rulings }] : [];
  });
}
