/** Adding mana, and limits on spending it. */

import type { Amount, Filter, ManaSpec, ManaUse } from "../../../cards/index.ts";
import { COLORS } from "../../../cards/index.ts";
import { list, many, map, oneOf, optional, type Parser, phrase, series, table, use } from "../../parser/combinators.ts";
import { all, anyOf, merge } from "../../terms/filters.ts";
import { type Effects, who } from "../../tree/meanings.ts";
import { castFrom } from "../conditions/casting.ts";
import { recalled, withCues } from "../nodes.ts";
import { counted, each } from "../nouns/amounts.ts";
import { indefinite } from "../nouns/determiners.ts";
import { manaType } from "../nouns/numbers.ts";
import { possessive } from "../nouns/players.ts";
import { objects } from "../nouns/things.ts";
import type { Instruction } from "./deeds.ts";

interface Mana {
  readonly mana: ManaSpec;
  readonly mixed?: true;
}

const lands = oneOf(
  map(indefinite, all),
  map(objects, ({ ref }) => ref),
);

const listed: Parser<Mana> = map(list(many(manaType), "or"), (options) => ({ mana: { mana: "listed", options } }));

/** What follows "one mana" or "three mana". */
const kindOfMana = oneOf<Mana>(
  table<Mana>({
    "of any [one] color": { mana: { mana: "any color" } },
    "in any combination of colors": { mana: { mana: "any color" }, mixed: true },
    "of the chosen color": { mana: { mana: "chosen color" } },
    "of any color in your commander's color identity": { mana: { mana: "commander color" } },
    "of any type that (land|permanent) produced": { mana: { mana: "produced" } },
  }),
  phrase`of that color ${recalled("color of")}`(({ ref }) => ({ mana: { mana: "color of", of: ref } })),
  phrase`of that color ${recalled("color")}`(() => ({ mana: { mana: "chosen color" } })),
  phrase`in any combination of ${series(manaType, "and/or")}`((types) => ({
    mana: { mana: "listed", options: types.map((type) => [type]) },
    mixed: true,
  })),
  phrase`of any ${table({ color: true, type: false })} [that] ${lands} could produce`((colorsOnly, of) => ({
    mana: { mana: "could produce", of, ...(colorsOnly && { colorsOnly }) },
  })),
  phrase`of any color among ${objects}`(({ ref }) => ({ mana: { mana: "color of", of: ref } })),
  phrase`of any of ${possessive} colors`(({ ref }) => ({ mana: { mana: "color of", of: ref } })),
);

/** "{B} or {G} for each ..." is a new choice for each. "X mana of any one color" is one choice. */
function forEach({ mana, mixed }: Mana, times: Amount): Mana & { readonly times: Amount } {
  const isChoice = mana.mana === "listed" ? mana.options.length > 1 : mana.mana !== "chosen color";
  return { mana, times, mixed: isChoice || mixed };
}

const added = oneOf<Mana & { times?: Amount | undefined }>(
  listed,
  phrase`${listed} for each ${each}`(forEach),
  map(
    counted(
      oneOf(
        listed,
        phrase`[additional] mana ${kindOfMana}`((mana) => mana),
      ),
    ),
    ({ amount, value, perEach }) =>
      perEach ? forEach(value, amount) : { ...value, times: amount === 1 ? undefined : amount },
  ),
);

export const mana: Instruction = oneOf<Effects>(
  phrase`add(s) [an additional] ${list(added, "and")}`((parts, c) =>
    parts.map((part) => ({ do: "add mana", ...who(c), ...part })),
  ),
  phrase`add(s) ${listed} or one mana ${kindOfMana}`((first, second, c) => [
    { do: "either", ...who(c), options: [first, second].map((one) => [{ do: "add mana", ...who(c), ...one }]) },
  ]),
  phrase`add mana equal to ${possessive} mana cost`(({ ref, plural }) =>
    plural ? undefined : [{ do: "add mana", mana: { mana: "cost of", of: ref } }],
  ),
  phrase`add two mana of different colors`(() => [
    {
      do: "add mana",
      mana: {
        mana: "listed",
        options: COLORS.flatMap((first, at) => COLORS.slice(at + 1).map((second) => [first, second])),
      },
    },
  ]),
  phrase`double the amount of each type of unspent mana you have`(() => [
    { do: "add mana", mana: { mana: "unspent" } },
  ]),
  phrase`for each color among ${objects} , add one mana of that color`(({ ref }) => [
    { do: "add mana", mana: { mana: "color of", of: ref, each: true } },
  ]),
);

const kind: Parser<Filter> = oneOf(
  indefinite,
  map(use("description"), ({ filter }) => filter),
);

const kinds = map(list(kind, "or|and|and/or"), anyOf);
/** A spell is on the stack, so a zone in its description can only be the one that it is cast from. */
function isSpells(filter: Filter): boolean {
  return (filter.zone ?? "stack") === "stack" && (filter.kind === "spell" || !!filter.anyOf?.every(isSpells));
}

export const spellsPaidFor: Parser<Filter> = phrase`${kinds} ${optional(castFrom)}`((spells, from) =>
  isSpells(spells) ? merge(spells, from) : undefined,
);

const purpose = oneOf<ManaUse>(
  phrase`cast ${spellsPaidFor}`((spells) => ({ spells })),
  phrase`cast monocolored spells of that color`(() => ({
    spells: { kind: "spell", status: ["monocolored"], chosen: "color" },
  })),
  phrase`activate (an ability|abilities) of ${withCues(kinds)}`(({ value, cues }) => ({
    abilities: cues.includes("source") ? value : merge(value, { zone: "battlefield" }),
  })),
  table<ManaUse>({
    "activate (an ability|abilities)": { abilities: {} },
    "gain a class level": { classLevel: true },
    "cast your commander": { spells: { status: ["commander"], owner: "you" } },
  }),
);

/** What follows "Spend this mana only to". */
export const manaUse: Parser<ManaUse> = map(many(purpose, "(or|and) [to]"), (uses) => {
  const joined: ManaUse = Object.assign({}, ...uses);
  return Object.keys(joined).length === uses.length ? joined : undefined;
});
