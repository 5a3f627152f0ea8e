/** Picks the part of a text to show, and marks the words that match. */
import type { Run } from "../answer.ts";
import { type Word, wordsOf } from "../words.ts";

const WORDS_SHOWN = 38;
const LEAD_IN = 6;

function matching(word: Word, terms: ReadonlySet<string>): boolean {
  return !word.stop && terms.has(word.term);
}

export function highlight(text: string, terms: ReadonlySet<string>): Run[] {
  const runs: Run[] = [];
  let from = 0;
  for (const word of wordsOf(text).filter((candidate) => matching(candidate, terms))) {
    const between = text.slice(from, word.start);
    const last = runs.at(-1);
    if (last?.hit && between === " ")
      runs[runs.length - 1] = { text: last.text + text.slice(from, word.end), hit: true };
    else runs.push({ text: between, hit: false }, { text: text.slice(word.start, word.end), hit: true });
    from = word.end;
  }
  return [...runs, { text: text.slice(from), hit: false }].filter((run) => run.text !== "");
}

/** The earliest stretch with the most different matches, starting with its sentence where that is near. */
export function excerpt(text: string, terms: ReadonlySet<string>, fromStart: boolean = false): Run[] {
  const words = wordsOf(text);
  const variety = (start: number): number =>
    new Set(words.slice(start, start + WORDS_SHOWN).flatMap((word) => (matching(word, terms) ? [word.term] : []))).size;
  const opensSentence = (index: number): boolean =>
    /[.?!\n]/.test(text.slice(words[index - 1]?.end, words[index]?.start));

  let first = 0;
  let most = variety(first);
  for (const [index, word] of words.entries()) {
    if (fromStart || !matching(word, terms)) continue;
    let start = index;
    while (start > 0 && index - start < 2 * LEAD_IN && !opensSentence(start)) start--;
    if (start > 0 && !opensSentence(start)) start = index - LEAD_IN;
    const found = variety(start);
    if (found > most) [first, most] = [start, found];
  }
  const last = words[first + WORDS_SHOWN] && words[first + WORDS_SHOWN - 1];
  const shown = text.slice(first > 0 ? words[first]?.start : 0, last?.end);
  return highlight(`${first > 0 ? "… " : ""}${shown.replace(/\s*\n\s*/g, " ")}${last ? " …" : ""}`.trim(), terms);
}
