/** Ability words and flavor words, which have no rules meaning (207.2c, 207.2d). */

import { editionWords, KEYWORD_RULES } from "../../cards/index.ts";
import { type Line, textOf } from "./tokens.ts";

/** Labels that look like those but change what follows them, or that are no labels at all. */
const MEANINGFUL =
  /^(boast|exhaust|forecast|max speed|power-up|solved|to solve|visit|prize|companion|partner|prototype.*|tiered|spree|choose .*|[ivx]+( , [ivx]+)*)$/;

const DIE_RESULT = /^[\d\s,+-]+$/;

const LONGEST = 9;

/** How many tokens from `at` on are such a word with its dash: 0 if there is none. */
export function labelLength(tokens: Line, at = 0): number {
  const label = tokens.slice(at, at + LONGEST);
  const dash = label.findIndex(({ word }) => word === "—");
  const words = label.slice(0, dash).map(({ word }) => word);
  if (dash < 1 || !/^[\p{Lu}\d.]/u.test(label[0]?.raw ?? "") || label[dash + 1]?.word === "•") return 0;
  const text = words.join(" ");
  const { abilityWords, keywordLabels } = editionWords();
  if (abilityWords.includes(textOf(label.slice(0, dash)).toLowerCase())) return dash + 1;
  const isRules =
    keywordLabels.includes(text) ||
    DIE_RESULT.test(text) ||
    MEANINGFUL.test(text) ||
    Object.hasOwn(KEYWORD_RULES, text) ||
    /[{:"•]|\bchooses?\b|villainous choice/.test(text);
  return isRules ? 0 : dash + 1;
}

/** A label's dash has a space on either side; the dash between a keyword and its cost has none. */
export function withoutLabel(line: Line, printed: string): Line {
  const length = labelLength(line);
  if (length === 0) return line;
  const last = textOf(line.slice(Math.max(length - 2, 0), length - 1));
  return printed.replace(/[‘’]/g, "'").includes(`${last} — `) ? line.slice(length) : line;
}
