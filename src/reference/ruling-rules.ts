/** Works out which of today's rules an official ruling meant by a number that it gave years ago. */
import { stemmer } from "stemmer";
import { rulesOf, sectionsOf } from "./edition.ts";
import { fingerprintsOf } from "./fingerprint.ts";
import { type Counterpart, counterparts } from "./matching.ts";
import type { Edition, Reference } from "./model.ts";
import { perReference } from "./per-reference.ts";
import { rulingId } from "./ruling-id.ts";

/** How like a ruling a rule must be to confirm a number, and to be taken for the one meant in spite of the number. */
const LIKENESS = { confirms: 0.15, overrules: 0.3 };
/** How many times as like the ruling as the next best rule it must be to overrule the number. */
const CLEAR_LEAD = 1.4;
/** How many words it must also share with the ruling for that. */
const LEAST_SHARED = 3;
const MOST_DAYS_IN_FORCE = 120;

const followers = perReference((): Map<Edition, Map<string, Counterpart>> => new Map());

function follow(reference: Reference, from: Edition, to: Edition, number: string): Counterpart | undefined {
  const found = followers(reference).get(from) ?? counterparts(fingerprintsOf(from), fingerprintsOf(to));
  followers(reference).set(from, found);
  return found.get(number);
}

/** What some numbers of the edition of that date have become in another. */
function readingIn(
  effective: string | undefined,
  numbers: readonly string[],
  to: Edition,
  reference: Reference,
): Map<string, Counterpart> {
  const from = reference.editionOf(effective ?? "");
  const meant = numbers.map((number) => [number, from && follow(reference, from, to, number)] as const);
  return new Map(meant.flatMap(([number, rule]): [string, Counterpart][] => (rule ? [[number, rule]] : [])));
}

/** The day on which any card was first given the ruling. */
function firstPublished(text: string, reference: Reference): string | undefined {
  const id = rulingId(text);
  const cards = reference.rulings.get(id)?.cards.flatMap((slug: string) => reference.cardAt(slug) ?? []) ?? [];
  return cards.flatMap(({ rulings }) => rulings.find((ruling) => ruling.id === id)?.dates ?? []).sort()[0];
}

function stemsOf(text: string): Set<string> {
  const words =
    text
      .replace(/\d{3}\.\d+[a-z]*/g, "")
      .toLowerCase()
      .match(/[+−-]?\d+|\p{L}{3,}/gu) ?? [];
  return new Set(words.map((word: string): string => stemmer(word)));
}

/** What a stem is worth as evidence. One that few rules use counts for more, and one that none uses for nothing. */
const weights = perReference(({ edition }: Reference): ReadonlyMap<string, number> => {
  const rules = edition ? rulesOf(edition) : [];
  const uses = new Map<string, number>();
  for (const { text } of rules) for (const stem of stemsOf(text)) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  return new Map([...uses].map(([stem, count]): [string, number] => [stem, Math.log(1 + rules.length / count) ** 2]));
});

interface Likeness {
  readonly number: string;
  readonly likeness: number;
  /** How many stems the two have in common. */
  readonly shared: number;
}

/** The rules of some sections, the most like the ruling first. */
function byLikeness(text: string, sections: readonly string[], edition: Edition, reference: Reference): Likeness[] {
  const weigh = (stems: Iterable<string>): number =>
    [...stems].reduce((sum: number, stem: string): number => sum + (weights(reference).get(stem) ?? 0), 0);
  const said = stemsOf(text);
  return sectionsOf(edition)
    .flatMap(({ number, rules }) => (sections.includes(number) ? rules : []))
    .map(({ number, text: ruleText }): Likeness => {
      const stems = stemsOf(ruleText);
      const common = [...stems].filter((stem: string): boolean => said.has(stem));
      return { number, likeness: weigh(common) / (Math.sqrt(weigh(stems) * weigh(said)) || 1), shared: common.length };
    })
    .sort((one: Likeness, other: Likeness): number => other.likeness - one.likeness);
}

/** Whether an edition is recent enough at a date to be taken for the one in force. New ones come every few months. */
function isRecent(effective: string, date: string): boolean {
  return Date.parse(date) - Date.parse(effective) <= MOST_DAYS_IN_FORCE * 24 * 60 * 60 * 1000;
}

/**
 * By each number that a ruling gives, the rule of the current edition that it meant, where that can be established.
 * The editions on either side of its date settle it when they agree. Otherwise its wording must.
 */
export function rulesMeant(text: string, numbers: readonly string[], reference: Reference): Map<string, Counterpart> {
  const { edition, editionDates } = reference;
  if (!edition || numbers.length === 0) return new Map();
  const date = firstPublished(text, reference) ?? edition.effective;
  const earlier = editionDates.findLast((each) => each <= date);
  const later = editionDates.find((each) => each > date);
  const readingOf = (effective: string | undefined, wanted: readonly string[]): Map<string, Counterpart> =>
    readingIn(effective, wanted, edition, reference);

  const after = readingOf(later, numbers);
  const inForce = later === undefined && earlier !== undefined && isRecent(earlier, date);
  const settled = [...readingOf(earlier, numbers)].filter(
    ([number, rule]) => inForce || rule.number === after.get(number)?.number,
  );
  const open = numbers.filter((number) => !settled.some(([known]) => known === number));
  const readings = [earlier, later].map((effective) => readingOf(effective, open));
  return new Map([...settled, ...byWording(text, open, readings, edition, reference)]);
}

/** By each number in a text whose date proves nothing, the rule of the current edition that its wording bears out. */
export function rulesMeantByWording(
  text: string,
  numbers: readonly string[],
  reference: Reference,
): Map<string, Counterpart> {
  const { edition, editionDates } = reference;
  if (!edition || numbers.length === 0) return new Map();
  const readings = editionDates
    .toReversed()
    .map((effective: string) => readingIn(effective, numbers, edition, reference));
  return byWording(text, numbers, readings, edition, reference);
}

/** `readings` are what the numbers mean in the nearest editions. One is taken only if the wording bears all of it out. */
function byWording(
  text: string,
  numbers: readonly string[],
  readings: readonly Map<string, Counterpart>[],
  edition: Edition,
  reference: Reference,
): Map<string, Counterpart> {
  if (numbers.length === 0) return new Map();
  const suggested = readings.flatMap((reading) => [...reading.values()].map(({ number }) => number));
  const sections = [...numbers, ...suggested].map((number) => number.slice(0, 3));
  const ranked = byLikeness(text, sections, edition, reference);
  const likeliest = ranked.slice(0, numbers.length);
  const said = stemsOf(text);
  const isBorneOut = ({ number }: Counterpart): boolean => {
    const title = sectionsOf(edition).find((section) => section.number === number)?.title;
    if (title) return [...stemsOf(title)].every((stem) => said.has(stem));
    return likeliest.some((rule) => rule.number === number && rule.likeness >= LIKENESS.confirms);
  };
  const confirmed = readings.find(
    (reading) => reading.size === numbers.length && [...reading.values()].every(isBorneOut),
  );
  if (confirmed) return confirmed;

  const [number, ...others] = numbers;
  const [best, next] = ranked;
  if (!number?.includes(".") || others.length > 0 || !best || best.shared < LEAST_SHARED) return new Map();
  const isClear = best.likeness >= Math.max(LIKENESS.overrules, CLEAR_LEAD * (next?.likeness ?? 0));
  return new Map(isClear ? [[number, { number: best.number, reworded: false }]] : []);
}
