/** Which rule of one edition became which rule of the next, whatever happened to its number. */
import { rulesOf } from "./edition.ts";
import { type Fingerprint, fingerprintsOf, isSection } from "./fingerprint.ts";
import type { Edition, Rule } from "./model.ts";

interface Entry extends Fingerprint {
  readonly position: number;
  /** The wording of the rule before this one. */
  readonly previous: string | undefined;
  partner?: Entry;
}

/** How alike two rules must be to count as one reworded: in one place, under one heading, or anywhere. */
const ALIKE = { inPlace: 0.25, underHeading: 0.45, anywhere: 0.65 };

/** How much of a rule another must say to have taken it in. */
const CONTAINED = 0.95;

function entriesOf(prints: readonly Fingerprint[]): Entry[] {
  return prints.map(
    (print: Fingerprint, position: number): Entry => ({ ...print, position, previous: prints[position - 1]?.wording }),
  );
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

/** What some words are worth as evidence. A rare word counts for more. */
type Weigh = (words: readonly string[]) => number;

function weigher(entries: readonly Entry[]): Weigh {
  const uses = new Map<string, number>();
  for (const { words } of entries) for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  return (words: readonly string[]): number =>
    words.reduce((sum: number, word: string): number => sum + Math.log(1 + entries.length / (uses.get(word) ?? 1)), 0);
}

/** For any rule, the weight of the words that it shares with each of these. */
function overlapWith(entries: readonly Entry[], weigh: Weigh): (entry: Entry) => Map<Entry, number> {
  const holders = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const word of entry.words) {
      if (!holders.has(word)) holders.set(word, []);
      holders.get(word)?.push(entry);
    }
  }
  return ({ words }: Entry): Map<Entry, number> => {
    const shared = new Map<Entry, number>();
    for (const word of words) {
      const worth = weigh([word]);
      for (const holder of holders.get(word) ?? []) shared.set(holder, (shared.get(holder) ?? 0) + worth);
    }
    return shared;
  };
}

/** Pairs the most alike first. Likeness is the share of words in common. */
function pairAlike(older: readonly Entry[], newer: readonly Entry[], weigh: Weigh): void {
  const sizes = new Map(unpaired(older).map((entry: Entry): [Entry, number] => [entry, weigh(entry.words)]));
  const overlapOf = overlapWith(unpaired(older), weigh);
  const inPlace = placeTest(older, newer);
  const candidates: { was: Entry; is: Entry; score: number }[] = [];
  for (const is of unpaired(newer)) {
    const own = weigh(is.words);
    for (const [was, common] of overlapOf(is)) {
      const likeness = (2 * common) / (own + (sizes.get(was) ?? 0));
      const sameHeading = was.heading === is.heading;
      const placed = (sameHeading || was.number === is.number) && inPlace(was, is);
      const needed = placed ? ALIKE.inPlace : sameHeading ? ALIKE.underHeading : ALIKE.anywhere;
      if (likeness >= needed) candidates.push({ was, is, score: likeness - needed / 2 });
    }
  }
  candidates.sort((one: { score: number }, other: { score: number }): number => other.score - one.score);
  for (const { was, is } of candidates) if (!was.partner && !is.partner) pair(was, is);
}

function pairRules(olderPrints: readonly Fingerprint[], newerPrints: readonly Fingerprint[]): [Entry[], Entry[]] {
  const isRule = (print: Fingerprint): boolean => !isSection(print);
  const older = entriesOf(olderPrints.filter(isRule));
  const newer = entriesOf(newerPrints.filter(isRule));
  // Some texts stand at several numbers. The rule before, and then the heading, tell which is which.
  pairEqual(older, newer, (entry: Entry): string => `${entry.heading} ${entry.previous} ${entry.wording}`);
  pairEqual(older, newer, (entry: Entry): string => `${entry.heading} ${entry.wording}`);
  pairEqual(older, newer, (entry: Entry): string => entry.wording);
  if (unpaired(older).length > 0 && unpaired(newer).length > 0) {
    const weigh = weigher([...older, ...newer]);
    // The first round's pairs give the second more neighbours to go by.
    pairAlike(older, newer, weigh);
    pairAlike(older, newer, weigh);
  }
  return [older, newer];
}

/** Maps each rule of the newer edition to what it was. A new rule has no entry. */
export function matchRules(olderEdition: Edition, newerEdition: Edition): Map<Rule, Rule> {
  const [, newer] = pairRules(fingerprintsOf(olderEdition), fingerprintsOf(newerEdition));
  const olderRules = rulesOf(olderEdition);
  return new Map(
    rulesOf(newerEdition).flatMap((rule: Rule, position: number): [Rule, Rule][] => {
      const was = olderRules[newer[position]?.partner?.position ?? -1];
      return was ? [[rule, was]] : [];
    }),
  );
}

/** For each rule that has no partner, the rule that says nearly all of it, as when two rules are merged into one. */
function containers(from: readonly Entry[], to: readonly Entry[]): [Entry, Entry][] {
  const headings = new Set(to.map(({ heading }: Entry): string => heading));
  // A keyword that the other edition lacks is not there at all, however like another keyword's its rules are.
  const lost = unpaired(from).filter(({ heading }: Entry): boolean => headings.has(heading));
  if (lost.length === 0) return [];
  const weigh = weigher([...from, ...to]);
  // A rule that has the same words in both editions can't have absorbed another.
  const changed = to.filter(({ wording, partner }: Entry): boolean => wording !== partner?.wording);
  const overlapOf = overlapWith(changed, weigh);
  return lost.flatMap((entry: Entry): [Entry, Entry][] => {
    const own = weigh(entry.words);
    let best: { container: Entry; likeness: number } | undefined;
    for (const [container, common] of overlapOf(entry)) {
      if (common / own < CONTAINED) continue;
      const likeness = (2 * common) / (own + weigh(container.words));
      const needed = container.heading === entry.heading ? ALIKE.underHeading : ALIKE.anywhere;
      if (likeness >= needed && likeness > (best?.likeness ?? 0)) best = { container, likeness };
    }
    return best ? [[entry, best.container]] : [];
  });
}

/** Sections pair by title. A renamed one pairs with the unclaimed section that most of its rules went to. */
function pairSections(from: readonly Fingerprint[], to: readonly Fingerprint[], rules: readonly Entry[]): Entry[] {
  const sections = entriesOf(from.filter(isSection));
  const others = entriesOf(to.filter(isSection));
  pairEqual(sections, others, (entry: Entry): string => `${entry.heading} ${entry.wording}`);
  for (const section of unpaired(sections)) {
    const own = rules.filter(({ number }: Entry): boolean => number.startsWith(section.number));
    const heir = unpaired(others).find(
      ({ number }: Entry): boolean =>
        own.filter(({ partner }: Entry): boolean => partner?.number.startsWith(number) ?? false).length >
        own.length / 2,
    );
    if (heir) pair(section, heir);
  }
  return sections;
}

/** Where a rule or section of one edition stands in another. */
export interface Counterpart {
  readonly number: string;
  readonly reworded: boolean;
}

/** By number in `from`, which may be the older edition or the newer. What `to` lacks has no entry. */
export function counterparts(from: readonly Fingerprint[], to: readonly Fingerprint[]): Map<string, Counterpart> {
  const [rules, others] = pairRules(from, to);
  const paired = [...rules, ...pairSections(from, to, rules)].flatMap((entry: Entry): [Entry, Entry][] =>
    entry.partner ? [[entry, entry.partner]] : [],
  );
  return new Map(
    [...paired, ...containers(rules, others)].map(([entry, other]: [Entry, Entry]): [string, Counterpart] => [
      entry.number,
      { number: other.number, reworded: other.wording !== entry.wording },
    ]),
  );
}
