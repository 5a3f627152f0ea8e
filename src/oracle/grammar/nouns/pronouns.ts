/** Words that point back: "it", "that creature", "they", "the sacrificed creature". `binding/` says what each means. */

import { type Filter, familyOf } from "../../../cards/index.ts";
import { unlessJust } from "../../parser/boundaries.ts";
import {
  among,
  map,
  node,
  oneOf,
  type Parser,
  phrase,
  table,
  token,
  words,
  wrapped,
} from "../../parser/combinators.ts";
import type { Thing } from "../../tree/meanings.ts";
import type { Need, Participle, PronounForm } from "../../tree/references.ts";
import type { Construction } from "../../tree/tree.ts";
import { cue, mentioning } from "../nodes.ts";
import { cardType, cardTypePlural, subtype, subtypePlural } from "./type-words.ts";

export function pointer(pattern: string, form: PronounForm): Parser<Thing> {
  const pronoun: Construction = { is: "pronoun", ...form };
  return wrapped(words(pattern), () => pronoun);
}

/** What a verb is said of. If that is "it", it must fit what the verb needs. */
export function needing(need: Need, parser: Parser<Thing>): Parser<Thing> {
  return oneOf(pointer("it", { form: "it", need }), unlessJust("it", parser));
}

const singularNoun: Parser<Filter> = oneOf<Filter>(
  table({ card: { kind: "card" }, spell: { kind: "spell" }, token: { kind: "token" }, source: {} }),
  table({ permanent: { kind: "permanent" }, ability: { kind: "ability" }, "spell or ability": { kind: "spell" } }),
  phrase`${cardType} card`(() => ({ kind: "card" })),
  map(cardType, (type) => ({ types: [type] })),
  phrase`${cardType} or ${cardType}`((type) => ({ types: [type] })),
  map(subtype, (name) => ({ subtypes: [name] })),
  table({ "mount or vehicle": { subtypes: ["Mount", "Vehicle"] } }),
);

const pluralNoun: Parser<Filter> = oneOf<Filter>(
  table({ cards: { kind: "card" }, tokens: { kind: "token" }, permanents: { kind: "permanent" } }),
  table({ spells: { kind: "spell" }, "permanent cards": { kind: "card" } }),
  phrase`${cardType} cards`((type) => ({ kind: "card", types: [type] })),
  map(cardTypePlural, (type) => ({ types: [type] })),
  map(subtypePlural, (name) => ({ subtypes: [name] })),
);

/** Tells apart two creatures that the text has named. */
const controlledNoun = table<Filter>({
  "creature you control": { types: ["creature"], controller: "you" },
  "creature an opponent controls": { types: ["creature"], controller: "each opponent" },
});

const participle = among<Participle>(
  ...(["sacrificed", "exiled", "discarded", "revealed", "milled", "chosen"] as const),
  ...(["returned", "tapped", "destroyed", "amassed", "exploited", "blighted"] as const),
);

export const pronoun: Parser<Thing> = oneOf(
  pointer("it", { form: "it", need: "anything" }),
  pointer("he|she|him|her", { form: "he or she" }),
  pointer("itself|himself|herself", { form: "itself" }),
  pointer("they", { form: "they" }),
  cue("them", pointer("them", { form: "they" })),
  pointer("(that|the) (player|opponent)", { form: "that player" }),
  pointer("those (players|opponents)", { form: "those players" }),
  pointer("that (permanent or player|creature or player|player or planeswalker|player or permanent)", {
    form: "that permanent or player",
  }),
  pointer("that (player|opponent) or that (planeswalker|permanent|creature) 's controller", {
    form: "that player or controller",
  }),
  pointer("those (permanents|creatures) (and/or|or) players", { form: "those permanents or players" }),
  // 702.167c.
  phrase`the exiled ${table({ card: false, cards: true })} used to craft (it|~)`(
    (plural): Thing => ({
      ref: { ref: "used for", keyword: "craft" },
      sort: "object",
      plural,
      filter: { kind: "card" },
    }),
  ),
  node`(that|the) ${singularNoun}`((noun) => ({ is: "pronoun", form: "that", noun, plural: false })),
  node`the ${controlledNoun}`((noun) => ({ is: "pronoun", form: "that", noun, plural: false })),
  node`the ${singularNoun} you ${among<Participle>("exiled", "amassed")}`((_, participle) => ({
    is: "pronoun",
    form: "acted on",
    participle,
    plural: false,
  })),
  node`those ${pluralNoun}`((noun) => ({ is: "pronoun", form: "that", noun, plural: true })),
  pointer("the other creature", { form: "the other in the event" }),
  pointer("the creature that died", { form: "what died" }),
  pointer("the (copy|copies)", { form: "the copy" }),
  node`the ${participle} ${singularNoun}`((participle) => ({
    is: "pronoun",
    form: "acted on",
    participle,
    plural: false,
  })),
  node`those ${among<Participle>("exiled")} cards`((participle) => ({
    is: "pronoun",
    form: "acted on",
    participle,
    plural: true,
  })),
  node`the ${participle} ${pluralNoun}`((participle) => ({
    is: "pronoun",
    form: "acted on",
    participle,
    plural: true,
  })),
  pointer("the (rest|other|other card|other cards|rest of (the|those|the revealed|the exiled) cards)", {
    form: "the rest",
  }),
);

/** In "it deals 1 damage to each creature blocking it", both are one object. */
export const itsSubject: Parser<Thing> = phrase`it`(({ subject }) => (subject?.plural ? undefined : subject));

export const ownName: Parser<Thing> = mentioning(
  phrase`~`(({ types }): Thing => ({ ref: "self", sort: "object", filter: { types }, byName: true })),
);

/** "~", and what it enchants or equips. */
export const selfOrHost: Parser<Thing> = oneOf(
  ownName,
  mentioning(
    token(({ word }): Thing | undefined =>
      word === "~granter" ? { ref: { ref: "granter" }, sort: "object" } : undefined,
    ),
  ),
  mentioning(
    phrase`(enchanted|equipped|fortified) ${singularNoun}`((filter): Thing | undefined => {
      const isCard = filter.kind === "card" || (filter.subtypes && familyOf(filter.subtypes[0] ?? "") === "spell");
      return isCard ? undefined : { ref: "attached", sort: "object", filter };
    }),
  ),
);
