/** Runs of words that no pattern can list: names, titles and labels. */

import { editionWords } from "../../cards/index.ts";
import type { Tree } from "../tree/tree.ts";
import { labelLength } from "../words/labels.ts";
import { type Line, textOf } from "../words/tokens.ts";
import { type Parser, special } from "./parser.ts";
import { grow, NONE } from "./trees.ts";

const IN_NAME = /^(,|'s|of|the|to|in|a|and|from|for)$/;
const LONGEST_NAME = 9;

/** A card's or token's name: capitalised words, and small ones between them. */
export const properName: Parser<string> = special({
  run({ tokens }, at) {
    const found: Tree<string>[] = [];
    for (let end = at; end < at + LONGEST_NAME; end++) {
      const { raw = "", word = "" } = tokens[end] ?? {};
      const joinsTwoNames = word === "and" && tokens[end - 1]?.word === ",";
      if (/^\p{Lu}/u.test(raw) && !/^this /i.test(raw))
        found.unshift(grow("words", at, end + 1, textOf(tokens.slice(at, end + 1))));
      else if (end === at || !IN_NAME.test(word) || joinsTwoNames) break;
    }
    return found;
  },
  opening: ({ token: { raw, word } }) => (word.startsWith("~") || /^\p{Lu}/u.test(raw) ? "starts" : "fails"),
});

/** A subtype of the synced edition that takes two tokens, as "Time Lord" and "Urza's" do. */
export const newLongSubtype: Parser<string> = special({
  run({ tokens }, at) {
    const name = textOf(tokens.slice(at, at + 2));
    const isKnown = at + 2 <= tokens.length && Object.hasOwn(editionWords().subtypes, name);
    return isKnown ? [grow("words", at, at + 2, name)] : NONE;
  },
  opening: ({ token: { raw } }) =>
    Object.keys(editionWords().subtypes).some((name) => name.startsWith(`${raw} `) || name === `${raw}'s`)
      ? "starts"
      : "fails",
});

function skipping(lengthAt: (tokens: Line, at: number) => number): Parser<true> {
  return special({
    run({ tokens }, at) {
      const length = lengthAt(tokens, at);
      return length > 0 ? [grow<true>("words", at, at + length, true)] : NONE;
    },
    opening: () => "starts",
  });
}

/** A flavor word with its dash. It has no rules meaning (207.2d). */
export const flavorWord: Parser<true> = skipping(labelLength);

/** The same before a mode, where even a keyword's name is only a title. */
export const modeTitle: Parser<true> = skipping((tokens, at) => {
  const length = tokens.slice(at, at + 8).findIndex(({ word }) => /^[—•{]/.test(word));
  return length > 0 && tokens[at + length]?.word === "—" && tokens[at]?.word !== "choose" ? length + 1 : 0;
});
