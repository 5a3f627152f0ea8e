/** Which rule of one edition became which rule of the next, whatever happened to its number. */
import { isHeading, sectionsOf } from "./edition.ts";
import type { Edition, Rule } from "./model.ts";
import { foldText } from "./ruling-id.ts";

/** The text with every cross-reference blanked, since those change whenever another rule moves. */
export function withoutReferences(text: string): string {
  return foldText(text).replace(
    /\b\d{3}\.\d+[a-z]*(?:[–-](?:[a-z]{1,2}|\d+)\b)?|(?<=\b(?:rules?|[Ss]ee|and) )\d{3}\b/g,
    "#",
  );
}

interface Entry {
  readonly rule: Rule;
  /** The title of its keyword, or else of its section. */
  readonly heading: string;
  readonly text: string;
  readonly wording: string;
  readonly words: ReadonlySet<string>;
  readonly position: number;
  partner?: Entry;
}

/** How alike two rules must be to count as one reworded: in one place, under one heading, or anywhere. */
const ALIKE = { inPlace: 0.25, underHeading: 0.45, anywhere: 0.65 };

type Reading = Pick<Entry, "text" | "wording" | "words">;

/** By a rule's text, which most editions share. */
const readings = new Map<string, Reading>();

function readingOf({ text }: Rule): Reading {
  const known = readings.get(text);
  if (known) return known;
  const wording = withoutReferences(text);
  const reading = { text: foldText(text), wording, words: new Set(wording.toLowerCase().match(/[\p{L}\p{N}']+/gu)) };
  readings.set(text, reading);
  return reading;
}

function entriesOf(edition: Edition): Entry[] {
  const entries: Entry[] = [];
  for (const section of sectionsOf(edition)) {
    let heading = section.title;
    for (const rule of section.rules) {
      if (/\d$/.test(rule.number)) heading = isHeading(rule) ? rule.text : section.title;
      entries.push({ rule, heading, ...readingOf(rule), position: entries.length });
    }
  }
  return entries;
}

function unpaired(entries: readonly Entry[]): Entry[] {
  return entries.filter((entry: Entry): boolean => !entry.partner);
}

function pair(older: Entry, newer: Entry): void {
  older.partner = newer;
  newer.partner = older;
}

/** Pairs, in order, the rules that have the same key. */
function pairEqual(older: readonly Entry[], newer: readonly Entry[], key: (entry: Entry) => string): void {
  const waiting = Map.groupBy(unpaired(older), key);
  for (const entry of unpaired(newer)) {
    const match = waiting.get(key(entry))?.shift();
    if (match) pair(match, entry);
  }
}

/** For each rule, the position in the newer edition of the nearest paired rule in one direction. */
function anchors(entries: readonly Entry[], positionOf: (paired: Entry) => number): Map<Entry, number> {
  let anchor = -1;
  const found = new Map<Entry, number>();
  for (const entry of entries) {
    if (entry.partner) anchor = positionOf(entry);
    else found.set(entry, anchor);
  }
  return found;
}

/** Whether two unpaired rules follow the same paired rule, or come before the same one. */
function placeTest(older: readonly Entry[], newer: readonly Entry[]): (was: Entry, is: Entry) => boolean {
  const own = (entry: Entry): number => entry.position;
  const partners = (entry: Entry): number => entry.partner?.position ?? -1;
  const before = new Map([...anchors(older, partners), ...anchors(newer, own)]);
  const after = new Map([...anchors(older.toReversed(), partners), ...anchors(newer.toReversed(), own)]);
  return (was: Entry, is: Entry): boolean => before.get(was) === before.get(is) || after.get(was) === after.get(is);
}

/** Pairs the most alike first. Likeness is the share of words in common, a rare word counting for more. */
function pairAlike(older: readonly Entry[], newer: readonly Entry[]): void {
  const uses = new Map<string, number>();
  for (const { words } of [...older, ...newer]) for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const weight = (word: string): number => Math.log(1 + (older.length + newer.length) / (uses.get(word) ?? 1));
  const size = (entry: Entry): number =>
    [...entry.words].reduce((sum: number, word: string): number => sum + weight(word), 0);
  const holders = new Map<string, Entry[]>();
  const sizes = new Map<Entry, number>();
  for (const entry of unpaired(older)) {
    sizes.set(entry, size(entry));
    for (const word of entry.words) {
      if (!holders.has(word)) holders.set(word, []);
      holders.get(word)?.push(entry);
    }
  }
  const inPlace = placeTest(older, newer);
  const candidates: { was: Entry; is: Entry; score: number }[] = [];
  for (const is of unpaired(newer)) {
    const shared = new Map<Entry, number>();
    for (const word of is.words) {
      const worth = weight(word);
      for (const was of holders.get(word) ?? []) shared.set(was, (shared.get(was) ?? 0) + worth);
    }
    const own = size(is);
    for (const [was, common] of shared) {
      const likeness = (2 * common) / (own + (sizes.get(was) ?? 0));
      const sameHeading = was.heading === is.heading;
      const placed = (sameHeading || was.rule.number === is.rule.number) && inPlace(was, is);
      const needed = placed ? ALIKE.inPlace : sameHeading ? ALIKE.underHeading : ALIKE.anywhere;
      if (likeness >= needed) candidates.push({ was, is, score: likeness - needed / 2 });
    }
  }
  candidates.sort((one: { score: number }, other: { score: number }): number => other.score - one.score);
  for (const { was, is } of candidates) if (!was.partner && !is.partner) pair(was, is);
}

/** Maps each rule of the newer edition to what it was. A new rule has no entry. */
export function matchRules(olderEdition: Edition, newerEdition: Edition): Map<Rule, Rule> {
  const older = entriesOf(olderEdition);
  const newer = entriesOf(newerEdition);
  pairEqual(older, newer, (entry: Entry): string => `${entry.heading} ${entry.rule.number} ${entry.text}`);
  pairEqual(older, newer, (entry: Entry): string => `${entry.heading} ${entry.wording}`);
  pairEqual(older, newer, (entry: Entry): string => entry.wording);
  // The first round's pairs give the second more neighbours to go by.
  pairAlike(older, newer);
  pairAlike(older, newer);
  return new Map(newer.flatMap(({ rule, partner }: Entry): [Rule, Rule][] => (partner ? [[rule, partner.rule]] : [])));
}
