/** Numbers and symbols as they are printed. */

import { type Amount, MANA_TYPES, type ManaType, parseManaCost } from "../../../cards/index.ts";
import { many, map, oneOf, type Parser, table, token, words } from "../../parser/combinators.ts";
import { negative } from "../../terms/amounts.ts";

const NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const TENS = ["thirty", "forty", "fifty"];
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** "3" or "three". */
export const number: Parser<number> = token(({ word }) => {
  if (/^(\d{1,6}|\d{1,3},\d{3})$/.test(word)) return Number(word.replace(",", ""));
  if (NUMBERS.includes(word)) return NUMBERS.indexOf(word);
  return TENS.includes(word) ? 30 + 10 * TENS.indexOf(word) : undefined;
});

/** "second" is 2. */
export const ordinal: Parser<number> = table(Object.fromEntries(ORDINALS.map((word, index) => [word, index + 1])));

export const numberOrX: Parser<number | "X"> = oneOf<number | "X">(number, table({ x: "X" }));

/** A run of mana symbols, such as "{2}{G}". */
export const manaCost: Parser<string> = map(
  many(
    token(({ word }) => (word.startsWith("{") && parseManaCost(word.toUpperCase()) ? word.toUpperCase() : undefined)),
  ),
  (symbols) => symbols.join(""),
);

/** "{G}" or "{C}". */
export const manaType: Parser<ManaType> = table(Object.fromEntries(MANA_TYPES.map((type) => [`{${type}}`, type])));

export interface Stats {
  readonly power: Amount;
  readonly toughness: Amount;
}

function statsLike(pattern: RegExp): Parser<Stats> {
  const value = (text: string): Amount => {
    const size = text.endsWith("x") ? "X" : Math.abs(Number(text));
    return text.startsWith("-") ? negative(size) : size;
  };
  return token(({ word }) => {
    const [, power, toughness] = pattern.exec(word) ?? [];
    return power && toughness ? { power: value(power), toughness: value(toughness) } : undefined;
  });
}

/** "3/3" or "X/X". */
export const stats: Parser<Stats> = statsLike(/^(\d{1,4}|x)\/(\d{1,4}|x)$/);

/** "+1/-1" or "-X/-X". */
export const boost: Parser<Stats> = statsLike(/^([+-](?:\d{1,4}|x))\/([+-](?:\d{1,4}|x))$/);

/** Words before "counter" that aren't a kind of counter. */
const NO_KIND =
  /^(a|an|the|x|all|any|each|that|those|more|many|of|additional|another|no|may|and|or|then|with|its|this)$/;

/** What stands before "counter": "+1/+1", "charge", "first strike". */
export const counterKind: Parser<string> = oneOf(
  words("(first|double) strike"),
  token(({ word }) =>
    /^([+-]\d\/[+-]\d|[a-z]+)$/.test(word) && !NO_KIND.test(word) && !NUMBERS.includes(word) ? word : undefined,
  ),
);

/** "2-6". */
export const numberRange: Parser<readonly [number, number]> = token(({ word }) => {
  const [, from, to] = /^(\d+)-(\d+)$/.exec(word) ?? [];
  return from && to ? ([Number(from), Number(to)] as const) : undefined;
});
