/** Single words for kinds of object. */

import {
  CARD_TYPES,
  type CardType,
  COLOR_NAMES,
  COLORS,
  type Color,
  familyOf,
  KEYWORD_RULES,
  type KeywordName,
  SUPERTYPES,
  type Supertype,
} from "../../../cards/index.ts";
import { oneOf, type Parser, table, token } from "../../parser/combinators.ts";
import { newLongSubtype } from "../../parser/names.ts";

function named<T extends string>(values: readonly T[], name: (value: T) => string = String): Parser<T> {
  return table(Object.fromEntries(values.map((value) => [name(value), value])));
}

export const color: Parser<Color> = named(COLORS, (letter) => COLOR_NAMES[letter]);
export const cardType: Parser<CardType> = named(CARD_TYPES);
export const cardTypePlural: Parser<CardType> = named(CARD_TYPES, (type) => `${type.replace(/y$/, "ie")}s`);
export const supertype: Parser<Supertype> = named(SUPERTYPES);
export const keywordName: Parser<KeywordName> = named(Object.keys(KEYWORD_RULES) as KeywordName[]);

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
