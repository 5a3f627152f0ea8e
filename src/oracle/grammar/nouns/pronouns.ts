/** Words that point back: "it", "that creature", "they", "the sacrificed creature". */

import { type Filter, familyOf, type Ref } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { mention, type Scope, type Thing } from "../../binding/discourse.ts";
import { type Context, map, oneOf, type Parser, phrase, table, words } from "../../parser/combinators.ts";
import { all, typesIn } from "../../terms/filters.ts";
import { field } from "../../terms/search.ts";
import { cardType, cardTypePlural, subtype, subtypePlural } from "./type-words.ts";

/** Mentions a thing and gives it back. */
export function mentioned(context: Context, thing: Thing | undefined): Thing | undefined {
  if (thing) context.scope = mention(context.scope, thing);
  return thing;
}

/** Mentions all the objects that match, and gives the reference to them. */
export function mentionAll(context: Context, filter: Filter): Ref {
  const ref = all(filter);
  context.scope = mention(context.scope, { ref, sort: "object", plural: true, filter });
  return ref;
}

function bind(context: Context, thing: Thing | undefined): Thing | undefined {
  if (thing) context.scope = { ...context.scope, bound: [...(context.scope.bound ?? []), thing] };
  return mentioned(context, thing);
}

export function isSpell(scope: Scope): boolean {
  return scope.types.includes("instant") || scope.types.includes("sorcery");
}

function objectsIn(scope: Scope, plural: boolean): Thing[] {
  return scope.mentions.filter((thing) => thing.sort === "object" && !!thing.plural === plural);
}

/** The latest single object. An instant or sorcery is "it" only when nothing else can be. */
export function latestObject(scope: Scope, skipSelf = isSpell(scope)): Thing | undefined {
  const candidates = scope.mentions.filter(
    (thing) => thing.sort !== "player" && (!thing.plural || thing.oneByOne) && !same(thing.ref, scope.subject?.ref),
  );
  const latest = candidates.findLast((thing) => !skipSelf || thing.ref !== "self") ?? candidates.at(-1);
  if (latest?.plural) return undefined;
  return latest?.sort === "either" ? { ...latest, sort: "object" } : latest;
}

/** The latest player but you: one who was named, or the opponent who was said to control or own something. */
function latestPlayer(scope: Scope): Thing | undefined {
  for (const thing of scope.mentions.toReversed()) {
    if (thing.ref === "you") continue;
    if (thing.sort === "player") return thing.plural ? undefined : thing;
    const isSomeone = (ref: Ref | undefined): boolean => ref === "each opponent" || ref === "each player";
    const role = (["controller", "owner"] as const).find((key) => isSomeone(thing.filter?.[key]));
    if (role && !thing.plural) return { ref: { ref: role, of: thing.ref }, sort: "player" };
  }
  return undefined;
}

/** Whether a noun, as a filter, is known to suit a thing; undefined where nothing speaks for or against. */
function suits(noun: Filter, thing: Thing): boolean | undefined {
  const known = thing.filter ?? {};
  const kind = known.kind ?? (known.zone === "stack" ? "spell" : undefined);
  if (noun.kind === "spell") return kind === "spell" || (thing.ref === "event object" ? undefined : false);
  if (noun.kind === "card") return kind === "card" || (kind === "token" ? false : undefined);
  if (noun.kind === "token") return kind === "token" || undefined;
  if (noun.kind === "permanent") return kind === "spell" || kind === "card" ? undefined : true;
  if (noun.kind === "ability") return kind === "ability" || kind === "activated" || kind === "triggered";
  if (noun.subtypes?.every((name) => known.subtypes?.includes(name))) return true;
  const types = typesIn(known);
  const wanted = typesIn(noun);
  if (wanted[0] === "creature" && known.subtypes?.some((name) => name === "Equipment" || name === "Aura")) return false;
  if (wanted.every((type) => types.includes(type))) return noun.subtypes || kind === "spell" ? undefined : true;
  return types.length === 0 || (wanted[0] === "creature" && kind !== "spell" && kind !== "card") ? undefined : false;
}

function mayBePlayer({ targets }: Scope, { sort, ref }: Thing): boolean {
  return sort === "either" || targets[field(ref, "index") as number]?.players !== undefined;
}

/** The latest thing that suits the noun, or else the only one that might. Text never calls its own object "that". */
function latestLike(scope: Scope, noun: Filter, plural: boolean): Thing | undefined {
  const candidates = scope.mentions
    .filter((thing) => thing.sort !== "player" && thing.ref !== "self" && (!!thing.plural === plural || thing.oneByOne))
    .filter((thing) => !same(thing.ref, scope.subject?.ref))
    // "That creature" would have to leave out whatever else "any target" may be.
    .filter((thing) => !mayBePlayer(scope, thing) || !noun.types?.includes("creature"))
    .map((thing): Thing => (thing.sort === "either" ? { ...thing, sort: "object" } : thing));
  const sure = candidates.findLast((thing) => suits(noun, thing));
  if (!plural && sure?.plural) return undefined;
  const possible = candidates.filter((thing) => !!thing.plural === plural && suits(noun, thing) === undefined);
  return sure ?? (possible.every((thing) => same(thing.ref, possible[0]?.ref)) ? possible.at(-1) : undefined);
}

const singularNoun: Parser<Filter> = oneOf<Filter>(
  table({ card: { kind: "card" }, spell: { kind: "spell" }, token: { kind: "token" }, source: {} }),
  table({ permanent: { kind: "permanent" }, ability: { kind: "ability" }, "spell or ability": { kind: "spell" } }),
  phrase`${cardType} card`(() => ({ kind: "card" })),
  map(cardType, (type) => ({ types: [type] })),
  phrase`${cardType} or ${cardType}`((type) => ({ types: [type] })),
  map(subtype, (name) => ({ subtypes: [name] })),
);

const pluralNoun: Parser<Filter> = oneOf<Filter>(
  table({ cards: { kind: "card" }, tokens: { kind: "token" }, permanents: { kind: "permanent" } }),
  table({ spells: { kind: "spell" } }),
  map(cardTypePlural, (type) => ({ types: [type] })),
  map(subtypePlural, (name) => ({ subtypes: [name] })),
);

const participle = words(
  "sacrificed|exiled|discarded|revealed|milled|chosen|returned|tapped|destroyed|amassed|exploited|blighted",
);

/** Without an earlier exile in the same ability, "the exiled card" is what a linked ability exiled (607.2a). An ability in quotation marks is linked to the one that grants it, which no reference can say. */
function actedOn(scope: Scope, how: string, plural: boolean): Thing | undefined {
  const done = scope.done[how];
  if (done || how !== "exiled" || isSpell(scope) || scope.types.length === 0)
    return done?.sort === "object" ? done : undefined;
  return { ref: "exiled with self", sort: "object", plural, filter: { kind: "card" } };
}

/** "They" and "them" are whichever came last: several objects, or one player. */
function they(scope: Scope): Thing | undefined {
  const latest = scope.mentions.findLast(
    (thing) => thing.ref !== "you" && (thing.sort === "player" || thing.plural) && !same(thing.ref, scope.subject?.ref),
  );
  return latest?.plural && latest.sort !== "player" ? latest : latestPlayer(scope);
}

/** Where the latest doesn't suit the verb, the other sort is tried. */
export function theyAs(pattern: string): Parser<Thing> {
  return oneOf(
    map(words(pattern), (_, c) => bind(c, they(c.scope))),
    map(words(pattern), (_, c) => {
      const other = they(c.scope)?.sort === "player" ? objectsIn(c.scope, true).at(-1) : latestPlayer(c.scope);
      return bind(c, other);
    }),
  );
}

export const its: Parser<Thing> = phrase`(its|his|her)`((c) =>
  bind(c, latestObject({ ...c.scope, subject: undefined })),
);

/** An object's own controller is "you", so "its controller" is about another object if there is one. */
export const itsPlayer: Parser<Thing> = phrase`its`((c) => {
  const { subject } = c.scope;
  const isOwn = subject && subject.ref !== "self" && !subject.plural && c.tokens[c.start - 1]?.word === "to";
  // In "it deals damage to its controller", no other object has been named since the subject.
  const isLatest = same(c.scope.mentions.at(-1)?.ref, subject?.ref);
  return bind(c, isOwn && isLatest ? subject : latestObject(c.scope, true));
});

export const pronoun: Parser<Thing> = oneOf(
  phrase`it`((c) => bind(c, latestObject(c.scope))),
  phrase`(he|she|him|her)`((c) =>
    bind(
      c,
      c.scope.mentions.findLast((thing) => thing.ref === "self"),
    ),
  ),
  phrase`(itself|himself|herself)`((c) => c.scope.subject && (c.scope.subject.plural ? undefined : c.scope.subject)),
  theyAs("they|them"),
  phrase`(that|the) (player|opponent)`((c) => bind(c, latestPlayer(c.scope))),
  phrase`those (players|opponents)`((c) =>
    bind(
      c,
      c.scope.mentions.findLast((thing) => thing.sort === "player" && thing.plural),
    ),
  ),
  phrase`that (permanent or player|creature or player|player or planeswalker|player or permanent)`((c) =>
    bind(
      c,
      c.scope.mentions.findLast((thing) => thing.sort === "either"),
    ),
  ),
  // A player is their own "controller" to the engine.
  phrase`that (player|opponent) or that (planeswalker|permanent|creature) 's controller`((c) => {
    const either = c.scope.mentions.findLast((thing) => thing.sort === "either" && !thing.plural);
    return bind(c, either && { ref: { ref: "controller", of: either.ref }, sort: "player" });
  }),
  phrase`those (permanents|creatures) (and/or|or) players`((c) =>
    bind(
      c,
      c.scope.mentions.findLast((thing) => thing.sort === "either" && thing.plural),
    ),
  ),
  phrase`(that|the) ${singularNoun}`((noun, c) => bind(c, latestLike(c.scope, noun, false))),
  phrase`those ${pluralNoun}`((noun, c) =>
    bind(
      c,
      latestLike(c.scope, noun, true) ??
        latestLike({ ...c.scope, mentions: [c.scope.done.counted ?? []].flat() }, noun, true),
    ),
  ),
  phrase`the (copy|copies)`((c) => bind(c, c.scope.done.copied)),
  phrase`the ${participle} ${singularNoun}`((how, _, c) => bind(c, actedOn(c.scope, how, false))),
  phrase`the ${participle} ${pluralNoun}`((how, _, c) => bind(c, actedOn(c.scope, how, true))),
  phrase`the (rest|other|other card|other cards|rest of (the|those|the revealed|the exiled) cards)`((c) => {
    const name = field(c.scope.done.pile?.ref, "name");
    if (typeof name !== "string") return undefined;
    return bind(c, { ref: { ref: "rest", name }, sort: "object", plural: true, filter: { kind: "card" } });
  }),
);

/** "~", and what it enchants or equips. */
export const selfOrHost: Parser<Thing> = oneOf(
  phrase`~`((c) => mentioned(c, { ref: "self", sort: "object", filter: { types: c.scope.types } })),
  phrase`(enchanted|equipped|fortified) ${singularNoun}`((filter, c) => {
    const isCard = filter.kind === "card" || (filter.subtypes && familyOf(filter.subtypes[0] ?? "") === "spell");
    return isCard ? undefined : mentioned(c, { ref: "attached", sort: "object", filter });
  }),
);

/** Something that the text may go on to speak of, but that no reference can reach. A card that does is refused. */
export function unreachable(filter: Filter): Thing {
  return { ref: { ref: "saved", name: "unreachable" }, sort: "object", filter };
}
