/** Single words for kinds of object. */

import {
  CARD_TYPES,
  type CardType,
  COLOR_NAMES,
  COLORS,
  type Color,
  editionWords,
  familyOf,
  KEYWORD_RULES,
  type KeywordName,
  SUPERTYPES,
  type Supertype,
} from "../../../cards/index.ts";
import { map, oneOf, type Parser, table, token } from "../../parser/combinators.ts";
import type { Match } from "../../parser/grammar.ts";
import { textOf } from "../../words/tokens.ts";

function named<T extends string>(values: readonly T[], name: (value: T) => string = String): Parser<T> {
  return table(Object.fromEntries(values.map((value) => [name(value), value])));
}

export const color: Parser<Color> = named(COLORS, (letter) => COLOR_NAMES[letter]);
export const cardType: Parser<CardType> = named(CARD_TYPES);
export const cardTypePlural: Parser<CardType> = named(CARD_TYPES, (type) => `${type.replace(/y$/, "ie")}s`);
export const supertype: Parser<Supertype> = named(SUPERTYPES);
export const keywordName: Parser<KeywordName> = named(Object.keys(KEYWORD_RULES) as KeywordName[]);

/** A subtype of the synced edition that takes two tokens, as "Time Lord" and "Urza's" do. */
const newLongSubtype: Parser<string> = {
  run({ tokens }, at, scope) {
    const name = textOf(tokens.slice(at, at + 2));
    return at + 2 <= tokens.length && Object.hasOwn(editionWords().subtypes, name)
      ? [{ value: name, end: at + 2, scope }]
      : [];
  },
  opening: ({ raw }) =>
    Object.keys(editionWords().subtypes).some((name) => name.startsWith(`${raw} `) || name === `${raw}'s`)
      ? "starts"
      : "fails",
};

/** Subtypes are capitalised wherever they stand. */
export const subtype: Parser<string> = oneOf(
  token(({ raw }) => (familyOf(raw) ? raw : undefined)),
  table({ "urza's": "Urza's", "time lord": "Time Lord" }),
  newLongSubtype,
);

const PLURAL_ENDINGS = [
  ["s", ""],
  ["es", ""],
  ["ies", "y"],
  ["ves", "f"],
  ["i", "us"],
  ["ice", "ouse"],
  ["en", ""],
  ["men", "man"],
  ["es", "s"],
  ["ren", ""],
] as const;

const OWN_PLURAL =
  /folk$|fish$|^(Equipment|Plains|Eldrazi|Kor|Myr|Kithkin|Samurai|Sheep|Elk|Kavu|Djinn|Efreet|Vedalken|Aetherborn|Spawn|Spacecraft|Aurochs|Zubera|Nephilim|Astartes)$/;

/** "Elves" is "Elf". */
export const subtypePlural: Parser<string> = token(({ raw }) => {
  if (familyOf(raw)) return OWN_PLURAL.test(raw) ? raw : undefined;
  if (raw[0] === raw[0]?.toLowerCase()) return undefined;
  const endings = PLURAL_ENDINGS.filter(([plural]) => raw.endsWith(plural));
  return endings.map(([plural, singular]) => raw.slice(0, -plural.length) + singular).find(familyOf);
});

const IN_NAME = /^(,|'s|of|the|to|in|a|and|from|for)$/;

/** A card's or token's name: capitalised words, and small ones between them. */
export const properName: Parser<string> = map(
  {
    run(input, at, scope) {
      const found: Match<true>[] = [];
      for (let end = at; end < at + 9; end++) {
        const { raw = "", word = "" } = input.tokens[end] ?? {};
        const joinsTwoNames = word === "and" && input.tokens[end - 1]?.word === ",";
        if (/^\p{Lu}/u.test(raw) && !/^this /i.test(raw)) found.unshift({ value: true, end: end + 1, scope });
        else if (end === at || !IN_NAME.test(word) || joinsTwoNames) break;
      }
      return found;
    },
    opening: ({ raw, word }) => (word.startsWith("~") || /^\p{Lu}/u.test(raw) ? "starts" : "fails"),
  },
  (_, { tokens, start, end }) => textOf(tokens.slice(start, end)),
);
