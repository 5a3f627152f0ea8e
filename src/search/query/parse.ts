/** Reads what was typed. Any string at all gives a query. */
import { FILLER, type Span } from "../meanings.ts";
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

/** What can be told from the query alone. */
export interface Reading {
  readonly text: string;
  readonly cut: boolean;
  readonly words: readonly Word[];
  /** The words between each pair of quotation marks. */
  readonly phrases: readonly (readonly Word[])[];
  /** Set when the whole query is a rule's or a section's number. */
  readonly rule: string | undefined;
  readonly question: boolean;
  /** The text without the words that only make it a question: "trample" for "How does trample work?". */
  readonly subject: string;
}

export interface Query extends Reading {
  readonly concepts: readonly Concept[];
}

const RULE =
  /^(?:(?:cr|comprehensive|comp|rules?|section|§|#|r)[\s.:]*){0,3}(\d{3})(?:[., ]?(\d{1,3})[ .]?([a-z]{0,2}))?\.?$/i;
const QUESTION =
  /^(can|could|do|does|did|is|are|will|would|should|what|whats|when|where|which|who|why|how|if|must|am)$/;
/** Players leave out the question mark, and often put the situation first: "i block and sac it does damage go through". */
const ASKS_LATER =
  /\b(i|im|my|me|we|u|vs|versus|difference|whats|how (much|many|does|do)|(does|do|can|is) (it|you|they|that|he|she)|who|what happens)\b/;

function ruleNumber(text: string): string | undefined {
  const [, section, rule, letters = ""] = RULE.exec(text) ?? [];
  return section && (rule ? `${section}.${Number(rule)}${letters.toLowerCase()}` : section);
}

function phrasesIn(text: string, words: readonly Word[]): Word[][] {
  return Array.from(text.matchAll(/["“”„]([^"“”„]+)["“”]/g), (match) =>
    words.filter((word) => word.start > match.index && word.end < match.index + match[0].length),
  ).filter((phrase) => phrase.length > 0);
}

/** Tells the words that say nothing about the subject. */
function idleTest({
  words,
  phrases,
  question,
}: Pick<Reading, "words" | "phrases" | "question">): (word: Word) => boolean {
  const quoted = new Set(phrases.flat());
  const filler = (word: Word): boolean => question && FILLER.has(word.term) && !quoted.has(word);
  const hasSubject = words.some((word) => !word.stop && !filler(word));
  return (word) => word.stop || (hasSubject && filler(word));
}

/** `names` are the cards that the query names. A word within one is never read as jargon: "Wrath of God", "Demonic Tutor". */
export function conceptsOf(reading: Reading, names: readonly Span[] = []): Concept[] {
  const { text, words, phrases } = reading;
  const quoted = new Set(phrases.flat());
  const named = new Set(names.flatMap(({ from, to }) => (to - from > 1 ? words.slice(from, to) : [])));
  const idle = idleTest(reading);
  const concepts: Concept[] = [];
  let next = 0;
  for (const [index, word] of words.entries()) {
    if (index < next) continue;
    const says = (term: string, offset: number): boolean => {
      const candidate = words[index + offset];
      return candidate?.term === term && !quoted.has(candidate) && !named.has(candidate);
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

export function parseQuery(typed: string): Reading {
  const whole = typed.trim();
  const text = whole.slice(0, MOST_CHARACTERS).replace(/\s+/g, " ");
  const allWords = wordsOf(text);
  const words = allWords.slice(0, MOST_WORDS);
  const phrases = phrasesIn(text, words);
  const plain = words.map((word) => word.plain);
  const asks = QUESTION.test(plain[0] ?? "") || ASKS_LATER.test(plain.join(" "));
  const question = text.endsWith("?") || (words.length > 2 && asks);
  const idle = idleTest({ words, phrases, question });
  const telling = words.filter((word) => !idle(word));
  return {
    text,
    cut: whole.length > MOST_CHARACTERS || allWords.length > MOST_WORDS,
    words,
    phrases,
    rule: ruleNumber(text),
    question,
    subject: text.slice(telling[0]?.start ?? 0, telling.at(-1)?.end ?? 0),
  };
}
