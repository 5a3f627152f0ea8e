/** Every keyword of the current rules, with its rule, its cards and their most shared rulings. */
import { foldName, slugOf } from "../cards/names.ts";
import { isHeading, rulesOf, sectionsOf } from "./edition.ts";
import { abilityWordsIn } from "./edition-words.ts";
import type { Edition, OfficialCard, OfficialFace, Reference, Ruling } from "./model.ts";
import { perReference } from "./per-reference.ts";

export interface Keyword {
  readonly name: string;
  readonly slug: string;
  readonly kind: "ability" | "action" | "ability word";
  /** The rule that is its heading, such as "702.19". All ability words have the same one. */
  readonly rule: string;
}

export interface KeywordEntry extends Keyword {
  /** Most played first. */
  readonly cards: readonly OfficialCard[];
  /** Those that speak of it, on most of its cards first. */
  readonly rulings: readonly Ruling[];
}

const MOST_RULINGS = 12;

/** Scryfall's names for variants, with the keyword whose rule covers them. */
const VARIANTS: readonly (readonly [variant: RegExp, keyword: string])[] = [
  [/walk$/, "landwalk"],
  [/cycling$/, "cycling"],
  [/^(partner.+|friends forever|choose a background|doctors companion)$/, "partner"],
  [/^(day|night)bound$/, "daybound and nightbound"],
  [/^megamorph$/, "morph"],
  [/^multikicker$/, "kicker"],
  [/^hexproof from$/, "hexproof"],
  [/^commander ninjutsu$/, "ninjutsu"],
  [/^double agenda$/, "hidden agenda"],
  [/^totem armor$/, "umbra armor"],
];

type Draft = Keyword & { cards: OfficialCard[]; rulings: Ruling[] };

function definedIn(edition: Edition): Map<string, Draft> {
  const entries = new Map<string, Draft>();
  function define(name: string, kind: KeywordEntry["kind"], rule: string): void {
    const slug = slugOf(name.replace(/^∞ \(/, "("));
    if (!entries.has(foldName(name))) entries.set(foldName(name), { name, slug, kind, rule, cards: [], rulings: [] });
  }
  for (const [title, kind] of [
    ["Keyword Abilities", "ability"],
    ["Keyword Actions", "action"],
  ] as const) {
    const section = sectionsOf(edition).find((one: { title: string }): boolean => one.title === title);
    for (const rule of section?.rules.filter(isHeading) ?? []) define(rule.text, kind, rule.number);
  }
  for (const rule of rulesOf(edition)) {
    for (const word of abilityWordsIn(rule)) {
      define(word.charAt(0).toUpperCase() + word.slice(1).replace(/ \d+$/, ""), "ability word", rule.number);
    }
  }
  return entries;
}

function entryFor<Entry>(keyword: string, entries: ReadonlyMap<string, Entry>): Entry | undefined {
  const folded = foldName(keyword);
  return (
    entries.get(folded) ??
    entries.get(VARIANTS.find(([variant]: readonly [RegExp, string]): boolean => variant.test(folded))?.[1] ?? "")
  );
}

/** Scryfall tags a card with what it has. It doesn't tag every keyword action, so those are looked for in the text. */
const UNTAGGED = [
  "the ring tempts you",
  "face a villainous choice",
  "vote",
  "set in motion",
  "planeswalk",
  "abandon",
  "regenerate",
  "exchange",
  "solved",
  "tiered",
  "space sculptor",
  "airbend",
  "earthbend",
  "waterbend",
  "firebending",
];

const namesByCard = new WeakMap<OfficialCard, readonly string[]>();

function keywordNames(card: OfficialCard): readonly string[] {
  const known = namesByCard.get(card);
  if (known) return known;
  const text = card.faces
    .map((face: OfficialFace): string => face.text.replaceAll(face.name, "~"))
    .join("\n")
    .replace(/\([^)]*\)/g, "")
    .toLowerCase()
    .replace("faces a vill", "face a vill");
  const inText = UNTAGGED.filter(
    (name: string): boolean => text.includes(name) && new RegExp(`(?<!named )\\b${name}s?\\b`).test(text),
  );
  const names = [...card.keywords, ...inText];
  namesByCard.set(card, names);
  return names;
}

function entriesOn<Entry>(card: OfficialCard, entries: ReadonlyMap<string, Entry>): Entry[] {
  return [...new Set(keywordNames(card).flatMap((name: string): Entry | [] => entryFor(name, entries) ?? []))];
}

/** A ruling about another keyword on the same cards is no help, so it must use this keyword's word. */
function sharedRulings({ name, cards }: Draft, reference: Reference): Ruling[] {
  const counts = new Map<string, number>();
  for (const card of cards) for (const { id } of card.rulings) counts.set(id, (counts.get(id) ?? 0) + 1);
  const stems = name
    .toLowerCase()
    .split(" and ")
    .map((word: string): string => word.replace(/[^\w -]/g, ".?").replace(/(?<=\w{4})(e|y|ing)$/, ""));
  const speaksOfIt = new RegExp(
    name === "Landwalk" ? "\\wwalk\\b" : `\\b(${stems.join("|")})(e|y|s|es|ies|.?ed|.?ing|ion|ment)?\\b`,
    "i",
  );
  return [...counts]
    .sort((one: [string, number], other: [string, number]): number => other[1] - one[1])
    .flatMap(([id]: [string, number]): Ruling | [] => reference.rulings.get(id) ?? [])
    .filter((ruling: Ruling): boolean => speaksOfIt.test(ruling.text))
    .slice(0, MOST_RULINGS);
}

/** Without their cards, which a single card's page has no need to wait for. */
const definitions = perReference(
  ({ edition }: Reference): ReadonlyMap<string, Draft> => (edition ? definedIn(edition) : new Map()),
);

const filled = perReference((reference: Reference): ReadonlyMap<string, KeywordEntry> => {
  const entries = reference.edition ? definedIn(reference.edition) : new Map<string, Draft>();
  const rank = (card: OfficialCard): number => card.edhrecRank ?? (card.tournament ? 1e9 : 2e9);
  for (const card of reference.cards.toSorted(
    (one: OfficialCard, other: OfficialCard): number => rank(one) - rank(other),
  )) {
    for (const entry of entriesOn(card, entries)) entry.cards.push(card);
  }
  for (const entry of entries.values()) entry.rulings = sharedRulings(entry, reference);
  return entries;
});

/** Abilities, then actions, in the rules' order; then ability words. None without the rules. */
export const keywordsOf = perReference((reference: Reference): readonly KeywordEntry[] => [
  ...filled(reference).values(),
]);

export function keywordsOn(card: OfficialCard, reference: Reference): Keyword[] {
  return entriesOn(card, definitions(reference));
}
