/** The fixed words of a phrase: `draw(s) [up to] (a card|two cards)`. */

import { splitWords } from "../words/tokens.ts";

/** Every text that a pattern stands for. Brackets are optional, bars separate choices, and "(s)" is an ending. */
function expand(pattern: string): string[] {
  const group = /\(([^()[\]]*)\)|\[([^()[\]]*)\]/.exec(pattern);
  if (!group) return pattern.split("|");
  const before = pattern.slice(0, group.index);
  const isEnding = /[a-z]$/.test(before);
  const choices = (group[1] ?? group[2] ?? "").split("|");
  if (isEnding || group[2] !== undefined) choices.push("");
  return choices.flatMap((choice) => expand(before + choice + pattern.slice(group.index + group[0].length)));
}

/** The word sequences that a pattern matches, longest first. */
export function spellings(pattern: string): string[][] {
  const texts = expand(pattern).map((text) =>
    splitWords(text)
      .map((token) => token.word)
      .join(" "),
  );
  return [...new Set(texts)].map((text) => (text ? text.split(" ") : [])).sort((a, b) => b.length - a.length);
}
