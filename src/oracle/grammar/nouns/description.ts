/** A noun with its adjectives and qualifiers: "nontoken artifact or creature you control". */

import {
  CARD_TYPES,
  COLOR_NAMES,
  COLORS,
  type Filter,
  familyOf,
  type Status,
  SUPERTYPES,
} from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { before, isAfter } from "../../parser/boundaries.ts";
import { many, map, oneOf, optional, type Parser, phrase, series, table, token } from "../../parser/combinators.ts";
import { amongDone, anyOf, HISTORIC, isStackKind, merge, not, PERMANENT_TYPED, typesIn } from "../../terms/filters.ts";
import type { Description } from "../../tree/meanings.ts";
import { cue } from "../nodes.ts";
import { stats } from "./numbers.ts";
import { qualifier } from "./qualifiers.ts";
import { cardType, cardTypePlural, color, subtype, subtypePlural, supertype } from "./type-words.ts";

const STATUS_WORDS: readonly Status[] = [
  "tapped",
  "attacking",
  "blocking",
  "blocked",
  "unblocked",
  "transformed",
  "enchanted",
  "equipped",
  "modified",
  "goaded",
  "stickered",
  "colorless",
  "monocolored",
  "multicolored",
];

const OF_CREATURES: readonly Status[] = ["equipped", "attacking", "blocking", "blocked", "unblocked"];

const NEGATABLE = new Map<string, Filter>([
  ...CARD_TYPES.map((type): [string, Filter] => [type, { types: [type] }]),
  ...SUPERTYPES.map((type): [string, Filter] => [type, { supertypes: [type] }]),
  ...COLORS.map((letter): [string, Filter] => [COLOR_NAMES[letter], { colors: [letter] }]),
  ...STATUS_WORDS.map((status): [string, Filter] => [status, { status: [status] }]),
  ["token", { kind: "token" }],
  ["commander", { status: ["commander"] }],
]);

const OUTLAW = anyOf(
  ["Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"].map((name) => ({ subtypes: [name], implied: "subtypes" })),
);

export const adjective: Parser<Filter> = oneOf<Filter>(
  map(color, (letter) => ({ colors: [letter] })),
  // Of a spell, the word means that it was cast for its foretell cost.
  phrase`foretold ${before("card(s)")}`(() => ({ mark: "foretold" })),
  map(supertype, (type) => ({ supertypes: [type] })),
  table(Object.fromEntries(STATUS_WORDS.map((status): [string, Filter] => [status, { status: [status] }]))),
  table<Filter>({
    untapped: not({ status: ["tapped"] }),
    "face-down": { status: ["face down"] },
    "face-up": not({ status: ["face down"] }),
    historic: HISTORIC,
    // 700.16.
    worthy: {
      supertypes: ["legendary"],
      noneOf: [{ subtypes: ["Villain"], implied: "subtypes" }],
      anyOf: (["R", "W"] as const).map((one) => ({ colors: [one], implied: "colors" })),
    },
    kicked: { paid: "kicker" },

    "double-faced": { status: ["double-faced"] },
    renowned: { mark: "renowned" },
    suspected: { mark: "suspected" },
    suspended: { zone: "exile", keywords: ["suspend"], counter: "time" },
    exiled: { zone: "exile" },
    "non-outlaw": not(OUTLAW),
  }),
  token(({ word, raw }) => {
    if (!word.startsWith("non")) return undefined;
    const negated = familyOf(raw.slice(4)) ? { subtypes: [raw.slice(4)] } : NEGATABLE.get(word.slice(3));
    return negated && not(negated);
  }),
  map(stats, ({ power, toughness }) => ({
    compare: [
      { stat: "power", op: "=", to: power },
      { stat: "toughness", op: "=", to: toughness },
    ],
  })),
);

const adjectives = map(many(oneOf(map(series(adjective, "or|and/or"), anyOf), adjective), "[,]"), (found) =>
  merge(...found),
);

const typeWord = oneOf<Filter>(
  map(cardType, (type) => ({ types: [type] })),
  map(subtype, (name) => ({ subtypes: [name] })),
  table<Filter>({
    commander: { status: ["commander"] },
    outlaw: OUTLAW,
    "ring-bearer": { types: ["creature"], mark: "Ring-bearer" },
  }),
);

const pluralTypeWord = oneOf<Filter>(
  map(cardTypePlural, (type) => ({ types: [type] })),
  map(subtypePlural, (name) => ({ subtypes: [name] })),
  table<Filter>({ commanders: { status: ["commander"] }, outlaws: OUTLAW }),
);

/** A noun that says what sort of object something is, not its type. */
function sortNoun(ending: "" | "s", ability: string): Parser<Filter> {
  return oneOf<Filter>(
    table<Filter>({
      [`permanent${ending}`]: { kind: "permanent" },
      [`card${ending}`]: { kind: "card" },
      [`spell${ending}`]: { kind: "spell" },
      [`token${ending}`]: { kind: "token" },
      [`permanent card${ending}`]: { kind: "card", ...PERMANENT_TYPED },
      [`permanent spell${ending}`]: { kind: "spell", ...PERMANENT_TYPED },
      [`[activated or triggered] ${ability}`]: { kind: "ability" },
      [`activated ${ability}`]: { kind: "activated" },
      [`triggered ${ability}`]: { kind: "triggered" },
    }),
    cue("source", table({ [`source${ending}`]: {} })),
  );
}

/** One of the alternatives in "basic Forest or Plains card". */
interface Term {
  readonly adjectives?: Filter | undefined;
  readonly types?: Filter | undefined;
  readonly sort?: Filter;
  readonly plural: boolean;
}

const typeWords = oneOf(map(many(typeWord), (found) => merge(...found)));

const head = oneOf<Term>(
  phrase`${optional(typeWords)} ${sortNoun("", "ability")}`((types, sort) => ({ types, sort, plural: false })),
  phrase`${optional(typeWords)} ${sortNoun("s", "abilities")}`((types, sort) => ({ types, sort, plural: true })),
  map(typeWords, (types) => ({ types, plural: false })),
  phrase`${optional(typeWords)} ${pluralTypeWord}`((types, last) => ({ types: merge(types, last), plural: true })),
);

/** In "noncreature or Dragon spell", an adjective is one of the alternatives. */
const eitherSort =
  phrase`${adjective} (or|and/or) ${typeWord} ${table({ spell: ["spell", false], card: ["card", false], cards: ["card", true] })}`(
    (first, second, [kind, plural]): Term => ({ types: anyOf([first, second]), sort: { kind }, plural }),
  );

const term = oneOf<Term>(
  head,
  eitherSort,
  phrase`${adjectives} ${head}`((adjectives, rest) => ({ ...rest, adjectives })),
);

function includesTypes(wider: Term, { types }: Term): boolean {
  return !types?.subtypes && !!types?.types?.every((type) => wider.types?.types?.includes(type));
}

/** The first term's adjectives and the last one's noun reach the terms that have none of their own. */
function alternatives(terms: readonly Term[]): { shared: Filter; options: Filter[] } {
  const first = terms[0] as Term;
  const last = terms.at(-1) as Term;
  const earlier = terms.slice(0, -1);
  const sharesSort = last.types && earlier.every((one) => !one.sort && !one.plural);
  // In "land or legendary permanent card" the land is a card too.
  const isCardOrSpell = last.sort?.kind === "card" || last.sort?.kind === "spell";
  const isMarked = !last.types && (last.adjectives || last.sort?.anyOf) && isCardOrSpell;
  const kind = isMarked && earlier.every((one) => !one.sort && !one.plural) ? last.sort?.kind : undefined;
  const sharesType =
    last.types?.subtypes && last.types.types && earlier.every((one) => !one.sort && !one.types?.types && !one.plural);
  const isBasicLand = first.adjectives?.supertypes?.includes("basic") && first.types?.types;
  const isForCreatures = first.adjectives?.status?.some((status) => OF_CREATURES.includes(status));
  // In "enchanted creature or enchantment creature" the second would add nothing if it had to be enchanted too.
  const isNarrowed = terms.slice(1).some((one) => includesTypes(one, first));
  // "Adventure instant or sorcery": a spell type suits both.
  const spellTypes = first.types?.types && first.types.subtypes?.filter((name) => familyOf(name) === "spell");
  const staysFirst = isBasicLand || isNarrowed || (isForCreatures && !typesIn(last.types).includes("creature"));
  const sharesAdjectives = !first.sort && !staysFirst && terms.slice(1).every((one) => !one.adjectives);
  const options = terms.map((one) =>
    merge(
      sharesAdjectives ? undefined : one.adjectives,
      sharesType && one === last ? { ...one.types, types: undefined } : one.types,
      spellTypes?.length ? { subtypes: spellTypes } : undefined,
      sharesSort ? undefined : (one.sort ?? { kind }),
    ),
  );
  const shared = merge(
    sharesAdjectives ? first.adjectives : undefined,
    sharesType ? { types: last.types?.types } : undefined,
    sharesSort ? last.sort : undefined,
  );
  if (options.every((option) => option.kind === "card")) return { shared: merge(shared, { kind: "card" }), options };
  if (!options.some(isStackKind)) return { shared, options };
  if (options.every(isStackKind)) return { shared: merge(shared, { zone: "stack" }), options };
  return {
    shared: merge(shared, { zone: ["stack", "battlefield"] }),
    options: options.map((option) => (isStackKind(option) ? option : merge(option, { zone: "battlefield" }))),
  };
}

const isAboutCreatures = (filter: Filter): boolean =>
  !!filter.keywords || !!filter.compare?.some(({ stat }) => stat === "power" || stat === "toughness");

/** In "artifact, enchantment, or creature with flying", only the creature needs flying. */
function describe(terms: readonly Term[], qualifiers: readonly Filter[] = []): Description | undefined {
  const last = terms.at(-1) as Term;
  if (terms.length === 1)
    return { filter: merge(last.sort, last.types, last.adjectives, ...qualifiers), plural: last.plural };
  const { shared, options } = alternatives(terms);
  const kinds = new Set(options.map((option) => (option.kind ?? shared.kind) === "card"));
  if (kinds.size > 1 && qualifiers.length > 0) return undefined;
  const isCreature = options.map((option) => typesIn(merge(shared, option)).includes("creature"));
  // In "Elf card or card with flying", the first would add nothing if it needed flying too.
  const isCatchAll = !last.types && !last.adjectives && terms.every(({ sort }) => same(sort, last.sort));
  const own =
    isCatchAll || (isCreature.at(-1) && isCreature.includes(false)) ? qualifiers.filter(isAboutCreatures) : [];
  options.push(merge(options.pop(), ...own));
  const rest = qualifiers.filter((one) => !own.includes(one));
  return { filter: merge(shared, anyOf(options), ...rest), plural: last.plural };
}

function mixesNumber(found: readonly Term[]): boolean {
  return found.some((one) => one.plural) && !found.at(-1)?.plural;
}

const terms = oneOf<readonly Term[]>(
  map(series(term, "or|and/or"), (found) => (mixesNumber(found) ? undefined : found)),
  // "Artifacts and creatures" and "each artifact and creature" are the objects of either kind.
  phrase`${isAfter("each|other")} ${series(term, "and")}`((isEach, found) =>
    !mixesNumber(found) && (isEach || found.at(-1)?.plural) ? found : undefined,
  ),
  map(term, (one) => [one]),
);

export const description: Parser<Description> = oneOf(
  phrase`${terms} ${optional(many(qualifier))} ${isAfter("this way")}`((found, qualifiers, isDone) => {
    const whole = describe(found, qualifiers);
    // A card loses its counters on the way to a graveyard (122.2), so "with a counter on it" says how it is exiled.
    if (whole?.filter.counter && whole.filter.zone === "graveyard") return undefined;
    return whole && isDone ? { ...whole, filter: amongDone(whole.filter) } : whole;
  }),
);
