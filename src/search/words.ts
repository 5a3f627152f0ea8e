/** How text becomes search terms. The index, the query and the highlighting all go through here. */
import { stemmer } from "stemmer";

export interface Word {
  /** In lower case, without accents or apostrophes. */
  readonly plain: string;
  /** What the index knows it by; "counters" and "countered" share one. */
  readonly term: string;
  /** Too common to be indexed. */
  readonly stop: boolean;
  readonly start: number;
  readonly end: number;
}

const SYMBOL = String.raw`\{[^{}\s]{1,7}\}`;
const POWER_AND_TOUGHNESS = String.raw`[+\-−]?(?:\d{1,3}|[xX])\/[+\-−]?(?:\d{1,3}|[xX])(?![\p{L}\p{N}])`;
const RULE_NUMBER = String.raw`\d{3}\.\d{1,3}[a-zA-Z]{0,2}`;
const LETTERS = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’‘ʼ´]\p{L}+)?`;
const WORD = new RegExp([SYMBOL, POWER_AND_TOUGHNESS, RULE_NUMBER, LETTERS].join("|"), "gu");

const STOP_WORDS = new Set(
  `a about also am an and any are arent as at be because been being but by can did didnt do does doesnt dont for from
  had has hasnt have he her him his how i if im in into is isnt it its ive may me my not of on or our s see she should
  so such than that thats the their them then there these they theyre this those to us was wasnt we were what whats
  when where whether which who why will with wont you youd youll your youre youve`.split(/\s+/),
);

/** Forms that the stemmer can't bring together, and "commander", which it would take for "command". */
const IRREGULAR = new Map(
  `dies:die died:die dying:die dealt:deal drew:draw drawn:draw paid:pay spent:spend chose:choose chosen:choose
  lost:lose won:win left:leave cannot:cant elves:elf dwarves:dwarf wolves:wolf werewolves:werewolf stole:steal
  stolen:steal kept:keep goes:go gone:go went:go took:take taken:take gave:give given:give became:become
  colour:color colours:color colourless:colorless blocker:block blockers:block attacker:attack attackers:attack
  commander:cmdr commanders:cmdr`
    .split(/\s+/)
    .map((pair): [string, string] => [pair.slice(0, pair.indexOf(":")), pair.slice(pair.indexOf(":") + 1)]),
);

/** Lower case without accents, with one kind of apostrophe and of minus sign. */
export function fold(text: string): string {
  if (/^[ -_a-z{}]*$/.test(text)) return text.toLowerCase();
  return text
    .replace(/[’‘ʼ´`]/g, "'")
    .replace(/[™®]/g, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll("æ", "ae")
    .replaceAll("−", "-");
}

type Reading = Pick<Word, "plain" | "term" | "stop">;

const readings = new Map<string, Reading>();
const MOST_READINGS = 100_000;

export function readSpelling(spelling: string): Reading {
  const known = readings.get(spelling);
  if (known) return known;
  const folded = fold(spelling);
  const plain = folded.replaceAll("'", "");
  const owner = folded.replace(/'s$/, "").replaceAll("'", "");
  const base = IRREGULAR.get(owner) ?? owner;
  const reading = { plain, term: /^[a-z]+$/.test(base) ? stemmer(base) : base, stop: STOP_WORDS.has(base) };
  if (readings.size < MOST_READINGS) readings.set(spelling, reading);
  return reading;
}

/** The words of a text as they are written. */
export function spellingsIn(text: string): readonly string[] {
  return text.match(WORD) ?? [];
}

/** A symbol such as {T}, a size such as +1/+1 and a rule number each count as one word. */
export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), (match) => {
    const { plain, term, stop } = readSpelling(match[0]);
    return { plain, term, stop, start: match.index, end: match.index + match[0].length };
  });
}

/** The words of a text that are indexed, in order. */
export function indexedWords(text: string): Word[] {
  return wordsOf(text).filter((word) => !word.stop);
}

export function termsOf(text: string): string[] {
  return indexedWords(text).map((word) => word.term);
}

/**
 * Pagefind splits words at punctuation and matches by prefix, so punctuation is spelled in letters, and a closing letter
 * keeps "702.19" from matching "702.190".
 */
function closed(text: string): string {
  return `${text.replace(/[^a-z0-9]/gu, (character) => `ð${character.codePointAt(0)?.toString(36)}`)}ø`;
}

/** What tells "countered" from "counters", which have one term. */
export function endingOf({ term, plain }: Pick<Word, "term" | "plain">): string {
  return plain.slice(plain.startsWith(term) ? term.length : term.length - 1);
}

/** A word as Pagefind indexes it. */
export function indexedForm(term: string, ending: string): string {
  return closed(term) + closed(ending);
}
