/**
 * Reads the commonest descriptions of tokens, so that a game in the browser needn't download the Oracle compiler for
 * them. Whatever it reads, it reads as the compiler does.
 */

import {
  type Ability,
  type CardType,
  COLORS,
  type FaceDefinition,
  familyOf,
  type KeywordName,
} from "../cards/index.ts";
import { BLANK_FACE } from "../cards/keywords/shorthand.ts";

/** In the order of `COLORS`. */
const COLOR_WORDS = ["white", "blue", "black", "red", "green"];
const COLOR = `(?:${COLOR_WORDS.join("|")})`;
const SIMPLE = new RegExp(
  `^an? (\\d{1,3})/(\\d{1,3}) (?:colorless |(${COLOR}(?: and ${COLOR})?) )?((?:[A-Z][a-z]+ )*)` +
    "((?:enchantment )?(?:artifact )?creature) token(?: with (.+))?$",
);

export const USUAL_KEYWORDS: readonly KeywordName[] = [
  ...(["changeling", "deathtouch", "decayed", "defender", "double strike", "first strike", "flying", "haste"] as const),
  ...(["hexproof", "indestructible", "infect", "lifelink", "menace", "prowess", "reach", "shroud"] as const),
  ...(["trample", "vigilance"] as const),
];

/** "A", "A and B" or "A, B, and C". Undefined unless each is a usual keyword. */
function keywordsIn(text: string): Ability[] | undefined {
  const isList = /^[^,]+$|^([^,]+, ){2,}and [^,]+$/.test(text) && text.split(" and ").length <= 2;
  const names = text.split(/,? and |, /).map((word) => USUAL_KEYWORDS.find((name) => name === word));
  return isList && names.every((name) => name !== undefined)
    ? names.map((keyword) => ({ kind: "keyword", keyword }))
    : undefined;
}

/** The face of a token such as "a 1/1 white Soldier creature token with lifelink". Undefined for anything rarer. */
export function simpleToken(description: string): FaceDefinition | undefined {
  const [, power, toughness, colors = "", kinds = "", types, keywords] = SIMPLE.exec(description) ?? [];
  const subtypes = kinds.match(/\S+/g) ?? [];
  const abilities = keywords === undefined ? [] : keywordsIn(keywords);
  if (!types || !abilities || subtypes.some((name) => familyOf(name) !== "creature")) return undefined;
  return {
    ...BLANK_FACE,
    colors: COLORS.filter((_, at) => colors.split(" and ").some((word) => word === COLOR_WORDS[at])),
    types: types.split(" ") as CardType[],
    subtypes: [...subtypes],
    power: Number(power),
    toughness: Number(toughness),
    abilities,
  };
}
