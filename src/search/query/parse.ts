/** Reads what was typed. Any string at all gives a query. */
import { termsOf, type Word, wordsOf } from "../words.ts";
import { JARGON } from "./jargon.ts";

/** Twice the longest card name. Whatever follows is ignored, and the reader is told. */
export const MOST_CHARACTERS = 300;
export const MOST_WORDS = 40;

/** One thing that the reader is asking about: a word, or a piece of jargon. */
export interface Concept {
  /** As typed. */
  readonly spelling: string;
  /** The ways to say it, each a list of terms. The first is the reader's own. */
  readonly wordings: readonly (readonly string[])[];
  /** Which of the query's words it starts at. */
  readonly word: number;
  /** How many indexed words precede it, to tell whether an entry has it in the same place. */
  readonly position: number;
  /** The glossary term or rule that explains it. */
  readonly definedBy: string | undefined;
  readonly quoted: boolean;
}

export interface Query {
  readonly text: string;
  readonly cut: boolean;
  readonly words: readonly Word[];
  readonly concepts: readonly Concept[];
  /** The words between each pair of quotation marks. */
  readonly phrases: readonly (readonly Word[])[];
  /** Set when the whole query is a rule's or a section's number. */
  readonly rule: string | undefined;
  readonly question: boolean;
  /** The text without the words that only make it a question: "trample" for "How does trample work?". */
  readonly subject: string;
}

const RULE =
  /^(?:(?:cr|comprehensive|comp|rules?|section|§|#|r)[\s.:]*){0,3}(\d{3})(?:[.,](\d{1,3})[ .]?([a-z]{0,2}))?\.?$/i;
const QUESTION =
  /^(can|could|do|does|did|is|are|will|would|should|what|whats|when|where|which|who|why|how|if|must|am)$/;
const FILLER = new Set(
  termsOf(`work happen mean meaning still really actually exactly explain interact interaction get use allowed possible
  mtg magic please someone something thing just many much need make go way anyway ok okay able could would`),
);

function ruleNumber(text: string): string | undefined {
  const [, section, rule, letters = ""] = RULE.exec(text) ?? [];
  return section && (rule ? `${section}.${Number(rule)}${letters.toLowerCase()}` : section);
}

function phrasesIn(text: string, words: readonly Word[]): Word[][] {
  return Array.from(text.matchAll(/["“”„]([^"“”„]+)["“”]/g), (match) =>
    words.filter((word) => word.start > match.index && word.end < match.index + match[0].length),
  ).filter((phrase) => phrase.length > 0);
}

function conceptsOf(
  text: string,
  words: readonly Word[],
  quoted: ReadonlySet<Word>,
  idle: (word: Word) => boolean,
): Concept[] {
  const concepts: Concept[] = [];
  let next = 0;
  for (const [index, word] of words.entries()) {
    if (index < next) continue;
    const says = (term: string, offset: number): boolean => {
      const candidate = words[index + offset];
      return candidate?.term === term && !quoted.has(candidate);
    };
    const jargon = JARGON.find(({ said }) => said.every(says));
    next = index + (jargon?.said.length ?? 1);
    if (!jargon && idle(word)) continue;
    const spelling = text.slice(word.start, words[next - 1]?.end);
    const own = termsOf(spelling);
    if (!quoted.has(word) && concepts.some(({ wordings }) => wordings[0]?.join() === own.join())) continue;
    concepts.push({
      spelling,
      wordings: [own, ...(jargon?.written ?? [])],
      word: index,
      position: words.slice(0, index).filter((before) => !before.stop).length,
      definedBy: jargon?.definedBy,
      quoted: quoted.has(word),
    });
  }
  return concepts;
}

export function parseQuery(typed: string): Query {
  const whole = typed.trim();
  const text = whole.slice(0, MOST_CHARACTERS).replace(/\s+/g, " ");
  const allWords = wordsOf(text);
  const words = allWords.slice(0, MOST_WORDS);
  const phrases = phrasesIn(text, words);
  const quoted = new Set(phrases.flat());
  const question = text.endsWith("?") || (words.length > 2 && QUESTION.test(words[0]?.plain ?? ""));
  const filler = (word: Word): boolean => question && FILLER.has(word.term) && !quoted.has(word);
  const hasSubject = words.some((word) => !word.stop && !filler(word));
  const idle = (word: Word): boolean => word.stop || (hasSubject && filler(word));
  const telling = words.filter((word) => !idle(word));
  return {
    text,
    cut: whole.length > MOST_CHARACTERS || allWords.length > MOST_WORDS,
    words,
    concepts: conceptsOf(text, words, quoted, idle),
    phrases,
    rule: ruleNumber(text),
    question,
    subject: text.slice(telling[0]?.start ?? 0, telling.at(-1)?.end ?? 0),
  };
}
