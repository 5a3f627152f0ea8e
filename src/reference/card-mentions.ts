/** Finds the names of cards in prose, leaving alone the many ordinary words that are also names. */
import { foldName } from "../cards/names.ts";
import { isHeading, rulesOf } from "./edition.ts";
import type { OfficialCard, Reference } from "./model.ts";
import { perReference } from "./per-reference.ts";

export interface Mention {
  readonly start: number;
  readonly end: number;
  readonly card: OfficialCard;
}

interface Names {
  /** By their first word, longest first. */
  readonly starting: ReadonlyMap<string, readonly string[]>;
  /** Folded. Types, keywords and glossary terms, which are capitalised without being cards. */
  readonly terms: ReadonlySet<string>;
}

const CAPITALISED = /(?<![\p{L}\p{N}])\p{Lu}[\p{L}\p{N}]*/gu;

/** Keeps every character in its place. */
function straightened(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

function namesOf(card: OfficialCard): string[] {
  return [card.name, ...card.faces.map((face: { name: string }): string => face.name)].map(straightened);
}

/** Folded. The types, keywords and glossary terms. */
export function gameTerms({ cards, edition }: Reference): Set<string> {
  const terms = new Set<string>();
  for (const card of cards) {
    for (const keyword of card.keywords) terms.add(keyword);
    for (const face of card.faces) for (const type of face.typeLine.split(" ")) terms.add(type);
  }
  for (const { term } of edition?.glossary ?? []) terms.add(term.replace(/ \(.*/, ""));
  for (const rule of edition ? rulesOf(edition) : []) {
    if (isHeading(rule)) terms.add(rule.text);
    terms.add(/^An? (.+) Role token/.exec(rule.text)?.[1] ?? "");
    // The lists of subtypes, some of which only tokens have.
    if (/ types (are|is) /.test(rule.text))
      for (const type of rule.text.match(/(?<=(,|and|are) )[A-Z][\w’-]+/g) ?? []) terms.add(type);
  }
  return new Set([...terms].map(foldName));
}

const namesIn = perReference((reference: Reference): Names => {
  const names = new Set(reference.cards.flatMap(namesOf).filter((name: string): boolean => /^\p{Lu}/u.test(name)));
  const longestFirst = [...names].sort((one: string, other: string): number => other.length - one.length);
  return {
    starting: Map.groupBy(longestFirst, (name: string): string => name.match(CAPITALISED)?.[0] ?? ""),
    terms: gameTerms(reference),
  };
});

/** Whether the words around a name show it to be something else: a sentence's first word, a longer name, a token. */
function isSomethingElse(name: string, before: string, after: string): boolean {
  if (/^( creature| artifact| enchantment| Role)* (tokens?|abilit(y|ies) word)\b/.test(after)) return true;
  if (/^(-\p{L}| \p{Lu}| (of|of the|the) \p{Lu})/u.test(after) || /\p{L}-$/u.test(before)) return true;
  // Preceded by a capitalised word that doesn't merely open the sentence.
  if (/[\p{Ll},] \p{Lu}[\p{L}']* (of |of the |the )?$/u.test(before)) return true;
  // Many cards share a name with a set or a product, and titles are marked with underscores.
  if (/^"? (set|block|expansion|Edition|release|Commander|deck)s?\b/.test(after) || before.endsWith("_")) return true;
  if (/ /.test(name)) return false;
  const opensSentence = /(^|[.!?:—•]["')]*\s|\n|\},|["(]|(^|\s)')\s*$/.test(before);
  return (
    opensSentence ||
    /\d\/\d+ (\p{Ll}+ )*$/u.test(before) ||
    /^ (format|draft|game|room|mode|to \p{Lu}\w+ (set|block))s?\b/u.test(after)
  );
}

function findMentions(text: string, reference: Reference): Mention[] {
  const { starting, terms } = namesIn(reference);
  const plain = straightened(text);
  const mentions: Mention[] = [];
  let end = 0;
  for (const { 0: word, index: start } of plain.matchAll(CAPITALISED)) {
    if (start < end) continue;
    const name = starting
      .get(word)
      ?.find(
        (known: string): boolean =>
          plain.startsWith(known, start) && !/[\p{L}\p{N}]/u.test(plain.charAt(start + known.length)),
      );
    if (name === undefined) continue;
    end = start + name.length;
    const card = reference.cardNamed(name);
    if (!card || terms.has(foldName(name)) || (!card.tournament && !name.includes(" "))) continue;
    if (!isSomethingElse(name, plain.slice(Math.max(0, start - 40), start), plain.slice(end, end + 40)))
      mentions.push({ start, end, card });
  }
  return mentions;
}

/** Many cards share a ruling. */
const mentionsByText = perReference((): Map<string, Mention[]> => new Map());

function isOwnWord(name: string, card: OfficialCard): boolean {
  if (straightened(card.name).includes(name)) return true;
  return !name.includes(" ") && card.faces.some((face: { text: string }): boolean => face.text.includes(name));
}

/** In reading order. The card whose ruling it is needs no link to itself, under its whole name or a short one. */
export function cardMentions(text: string, reference: Reference, onCard?: OfficialCard): Mention[] {
  const known = mentionsByText(reference);
  const mentions = known.get(text) ?? findMentions(text, reference);
  known.set(text, mentions);
  return mentions.filter(
    ({ start, end, card }: Mention): boolean =>
      !onCard || (card !== onCard && !isOwnWord(straightened(text.slice(start, end)), onCard)),
  );
}
