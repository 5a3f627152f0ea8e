/** Turns a face's printed text into lines of tokens. */

import { familyOf, KEYWORD_RULES } from "../../cards/index.ts";
import type { PrintedFace } from "../printed.ts";
import { type Line, splitWords, type Token } from "./tokens.ts";

const SELF_NOUNS = new Set(
  "artifact battle card creature enchantment land permanent planeswalker spell token emblem".split(" "),
);

/** Modes and the rows of a die's table belong to the line above them. */
const CONTINUES = /^(•|\+ \{|\d+(?:[—–-]\d+|\+)? \|)/;

/** The ways in which the text may name the face, longest first: a legend goes by the start of its name (201.5c). */
function namesOf(face: PrintedFace): string[][] {
  const names = [face.name];
  if (/\b(Legendary|Planeswalker)\b/.test(face.typeLine)) {
    const short = face.name.split(/, | the | of /)[0] ?? "";
    const first = short.split(" ")[0] ?? "";
    const isCommonWord = (name: string): boolean =>
      name === "The" || (familyOf(name) ?? "planeswalker") !== "planeswalker";
    names.push(...[face.name.split(", ")[0] ?? "", short, first].filter((name) => !isCommonWord(name)));
  }
  return [...new Set(names)].map((name) => splitWords(name).map((token) => token.raw)).filter((name) => name.length);
}

function isCapitalised(token: Token | undefined): boolean {
  return token !== undefined && /^\p{Lu}/u.test(token.raw);
}

/** How many tokens from `at` on spell one of the names: none where they are a verb, a type or another name's start. */
function nameLength(tokens: Line, at: number, names: readonly string[][]): number {
  const name = names.find((words) => words.every((raw, offset) => tokens[at + offset]?.raw === raw));
  if (!name) return 0;
  const before = tokens[at - 1]?.word ?? ".";
  const after = tokens[at + name.length];
  if (before === "named" || tokens[at - 3]?.word === "meld" || after?.word === "—") return 0;
  if (Object.hasOwn(KEYWORD_RULES, `${name.join(" ").toLowerCase()} ${after?.word}`)) return 0;
  if (name !== names[0] && (isCapitalised(after) || /^(a|an|each|target|another)$/.test(before))) return 0;
  if (name.length === 1 && /^(target|all|each|up|\{.*)$/.test(after?.word ?? "") && /^[.•:]$/.test(before)) return 0;
  if (name.length === 1 && familyOf(name[0] ?? "") && /^(a|an|each|target|another|other|this)$/.test(before)) return 0;
  return name.length;
}

/** Inside quotation marks the name means the card that grants the ability, not its bearer, so it stays as it is. */
function markSelf(tokens: Line, names: readonly string[][]): Token[] {
  const marked: Token[] = [];
  const starts = names.map(([first]) => first);
  let depth = 0;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const next = tokens[at + 1];
    if (token.word === "“" || token.word === "”") {
      depth += token.word === "“" ? 1 : -1;
      marked.push({ word: '"', raw: '"' });
      continue;
    }
    const isThis = token.word === "this" && next && (SELF_NOUNS.has(next.word) || familyOf(next.raw));
    const length = isThis ? 2 : starts.includes(token.raw) ? nameLength(tokens, at, names) : 0;
    if (length === 0) {
      marked.push(token);
      continue;
    }
    const raw = tokens.slice(at, at + length).map((part) => part.raw);
    marked.push({ word: depth > 0 && !isThis ? "~granter" : "~", raw: raw.join(" ") });
    at += length - 1;
  }
  return marked;
}

/** Gives each quotation its own full stop, and puts the outer sentence's punctuation after the closing mark. */
function closeQuotes(text: string): string {
  if (!text.includes('"')) return text;
  const close = (_: string, inner: string, mark: string, goesOn?: string): string => {
    const nested = inner.replace(/(?<= )'([\p{Lu}{][^"]*?)\.?'(?= |$)/gu, "“$1.”");
    return `“${nested}.”${mark === "," && goesOn !== " a" ? "," : mark === "." && !goesOn ? "." : ""}`;
  };
  return text.replace(/\.'"/g, `'."`).replace(/"([^"]*?)([.,]?)"(?=( [a-z]|[.,])?)/g, close);
}

/** One line an ability, without reminder text. Lines that held nothing else are left out. */
export function normalise(face: PrintedFace): Line[] {
  return placedLines(face).map(({ line }) => line);
}

/** The face's lines as tokens, each with the indexes of the printed lines that it was made from. */
export function placedLines(face: PrintedFace): { readonly line: Line; readonly at: readonly number[] }[] {
  const names = namesOf(face);
  const lines: { line: Token[]; at: number[] }[] = [];
  const plain = face.text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/−/g, "-");
  for (const [index, printed] of plain.split(/\r\n?|\n/).entries()) {
    const text = closeQuotes(printed.replace(/\([^()]*\)/g, " ").replace(/\s{2,}|[^\S ]/g, " ")).trim();
    const tokens = markSelf(splitWords(text), names);
    // A name that ends in a mark of its own ends the sentence too.
    if (tokens.at(-1)?.word === "~" && text.endsWith("!")) tokens.push({ word: ".", raw: "." });
    const last = tokens.pop();
    if (last) tokens.push({ word: last.word, raw: last.raw, endsLine: true });
    const above = lines.at(-1);
    if (above && CONTINUES.test(text)) {
      above.line.push(...tokens);
      above.at.push(index);
    } else if (tokens.length > 0) lines.push({ line: tokens, at: [index] });
  }
  return lines;
}

/** Whether a line has the words for something chosen, so that its face must be searched for the choice (607.2d). */
export function speaksOfChoice(line: Line): boolean {
  return line.some(
    ({ word }, at) => word === "chosen" || (line[at - 1]?.word === "that" && /^(color|type|name)$/.test(word)),
  );
}
