/** The words of an instant or sorcery, and how its keywords change them. */

import type { Line, Token } from "./tokens.ts";

/** Whether a line could be instructions. Those end as a sentence does, or open a list of modes. */
export function mayInstruct(line: Line): boolean {
  return /^[."\]]$/.test(line.at(-1)?.word ?? "") || /^(choose|spree|tiered)$/.test(line[0]?.word ?? "");
}

/** 702.96a. */
export function overloaded(line: Line): Line {
  return line.map((token): Token => (token.word === "target" ? { word: "each", raw: "each" } : token));
}

/** 702.148a. */
export function cloven(line: Line): Line {
  let depth = 0;
  return line.filter(({ word }) => (word === "[" ? ++depth < 0 : word === "]" ? --depth < 0 : depth === 0));
}

/** The text of a spell with cleave, as it is when that cost isn't paid. */
export function uncloven(line: Line): Line {
  return line.filter(({ word }) => word !== "[" && word !== "]");
}
