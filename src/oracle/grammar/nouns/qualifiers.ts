/** What follows a noun and narrows it: "you control", "with flying", "in your graveyard". */

import { BASIC_LAND_TYPES, COLORS, type EventPattern, type Filter, type Ref, ZONES } from "../../../cards/index.ts";
import { record, type Scope, type Thing } from "../../binding/discourse.ts";
import {
  flag,
  list,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  scoped,
  table,
  use,
  words,
} from "../../parser/combinators.ts";
import { all, anyOf, HISTORIC, isListable, merge, not } from "../../terms/filters.ts";
import { field } from "../../terms/search.ts";
import { comparison, quality, stat } from "./comparisons.ts";
import { counterKind, manaCost, number } from "./numbers.ts";
import { someone } from "./players.ts";
import { latestObject } from "./pronouns.ts";
import { cardType, color, keywordName, properName, subtype, subtypePlural } from "./type-words.ts";
import { zone } from "./zones.ts";

/** Objects that are named in passing don't become "it". Players and new targets can still be referred to. */
export function inPassing<T>(parser: Parser<T>): Parser<T> {
  const leave = (inner: Scope, outer: Scope): Scope => {
    if (inner === outer) return outer;
    const added = inner.mentions.slice(outer.mentions.length);
    const isNewTarget = (thing: Thing): boolean => (field(thing.ref, "index") as number) >= outer.targets.length;
    const kept = added.filter((thing) => (thing.sort === "player" && !thing.plural) || isNewTarget(thing));
    // "Those creatures" can still mean a group that was only counted, if it can mean nothing else.
    const groups = added.filter((thing) => thing.plural && field(thing.ref, "ref") === "all");
    return {
      ...inner,
      mentions: [...outer.mentions, ...kept],
      done: groups.length > 0 ? { ...inner.done, counted: groups.at(-1) as Thing } : inner.done,
    };
  };
  return scoped((scope) => scope, parser, leave);
}

const player: Parser<Ref> = oneOf(
  someone,
  map(use("thing"), (thing) => (thing.sort === "player" ? thing.ref : undefined)),
);

/** Particular objects, or any of a kind: "~", "a creature you control". */
const anyObject: Parser<Ref> = oneOf(
  map(use("thing"), (thing) => (thing.sort === "object" ? thing.ref : undefined)),
  phrase`(a|an|one or more|at least one) ${use("description")}`(({ filter }) =>
    isListable(filter) ? all(filter) : undefined,
  ),
  table({ "your commander": all({ status: ["commander"], owner: "you", zone: ZONES }) }),
);

const anything: Parser<Ref> = map(list(oneOf(player, anyObject), "or"), (of) =>
  of.length > 1 ? { ref: "both", of } : of[0],
);

const AFFECTED = { amount: "stat", of: "affected" } as const;

const keywords = map(list(keywordName, "or|and/or"), (names) => anyOf(names.map((name) => ({ keywords: [name] }))));

/** What follows "with". */
const feature: Parser<Filter> = oneOf<Filter>(
  keywords,
  phrase`a ${keywordName} ability`((name) => ({ keywords: [name] })),
  phrase`${stat} ${table({ "greater than": ">", "less than": "<", "equal to": "=" })} (its|their) ${stat}`(
    (stat, op, other) => (stat === other ? undefined : { compare: [{ stat, op, to: { ...AFFECTED, stat: other } }] }),
  ),
  phrase`${list(stat, "or")} ${comparison}`((stats, bound) => {
    // In "base power or toughness", both are base.
    const whole = stats.map((stat) => (stat === "toughness" && stats[0] === "base power" ? "base toughness" : stat));
    return anyOf(whole.map((stat) => ({ compare: [{ stat, ...bound }] })));
  }),
  phrase`${stat} ${number} or ${number}`((stat, a, b) =>
    anyOf([a, b].map((to) => ({ compare: [{ stat, op: "=", to }] }))),
  ),
  phrase`total power and toughness ${comparison}`(({ op, to }) => ({
    compare: [
      {
        stat: "power",
        op,
        to: { amount: "sum", of: [to, { amount: "product", of: [-1, { ...AFFECTED, stat: "toughness" }] }] },
      },
    ],
  })),
  phrase`${table({ lesser: "<", greater: ">", "equal or lesser": "<=", "equal or greater": ">=" })} ${stat}`(
    (op, stat, c) => {
      const of = latestObject(c.scope)?.ref;
      return of && { compare: [{ stat, op, to: { amount: "stat", stat, of } }] };
    },
  ),
  phrase`the ${table({ "greatest|highest": "greatest", "least|lowest": "least" })} ${stat} among ${anyObject}`(
    (take, stat, of) => ({
      compare: [{ stat, op: "=", to: { amount: "stat", stat, of, take } }],
      // It is one of those that it is compared with.
      controller: typeof of === "object" && of.ref === "all" ? of.filter.controller : undefined,
    }),
  ),
  phrase`[a|an|one or more] ${counterKind} counter(s) on (it|them)`((counter) => ({ counter })),
  phrase`no ${counterKind} counters on (it|them)`((counter) => not({ counter })),
  phrase`mana cost ${list(manaCost, "or")}`((costs) => anyOf(costs.map((manaCost) => ({ manaCost })))),
  phrase`the same ${quality} as ${anyObject}`((quality, ref) => ({ shares: { quality, with: ref } })),
  table<Filter>({
    "[a|one or more] counter(s) on (it|them)": { counter: "any" },
    "no counters on (it|them)": not({ counter: "any" }),
    "no abilities": { status: ["no abilities"] },
    "{x} in (its|their) mana cost(s)": { status: ["X in cost"] },
    "the chosen name": { chosen: "name" },
    "a single target": { compare: [{ stat: "targets", op: "=", to: 1 }] },
    "a sticker on it|stickers on them": { status: ["stickered"] },
    "a basic land type": anyOf([...BASIC_LAND_TYPES.keys()].map((name) => ({ subtypes: [name], implied: "subtypes" }))),
  }),
);

/** What follows "that's" or "that isn't". */
const attribute: Parser<Filter> = oneOf<Filter>(
  map(list(color, "or|and/or"), (colors) => anyOf(colors.map((one) => ({ colors: [one] })))),
  map(
    list(
      oneOf<Filter>(
        phrase`[a|an] ${oneOf(subtype, subtypePlural)}`((name) => ({ subtypes: [name] })),
        phrase`[a|an] ${cardType}`((type) => ({ types: [type] })),
      ),
      "or|and/or",
    ),
    anyOf,
  ),
  phrase`attacking ${anything}`((attacking) => ({ attacking })),
  phrase`attached to ${anything}`((attachedTo) => ({ attachedTo })),
  table<Filter>({
    "one or more colors": not({ status: ["colorless"] }),
    "a token|tokens": { kind: "token" },
    legendary: { supertypes: ["legendary"] },
    historic: HISTORIC,
    tapped: { status: ["tapped"] },
    "all colors": { colors: COLORS, implied: "colors" },
    "a commander": { status: ["commander"] },
    enchanted: { status: ["enchanted"] },
    equipped: { status: ["equipped"] },
    "enchanted or equipped": anyOf([{ status: ["enchanted"] }, { status: ["equipped"] }]),
    attacking: { status: ["attacking"] },
    "attacking or blocking": anyOf([{ status: ["attacking"] }, { status: ["blocking"] }]),
    "of the chosen type": { chosen: "creature type" },
  }),
);

/** The cards of an earlier effect that are still where it left them. */
export function remaining(ref: Ref): Ref {
  return typeof ref === "object" && ref.ref === "saved" ? { ref: "rest", name: ref.name } : ref;
}

/** "The rest" is what is left of the group that was last taken from. */
export function takingFrom(scope: Scope, pile: Thing): Scope {
  return record(scope, "pile", pile);
}

/** The permanents that were "each" in such an event this turn. */
function having(of: EventPattern): Filter {
  const condition = { test: "compare", left: { amount: "history", of }, op: ">=", right: 1 } as const;
  return { is: { ref: "where", of: all({ kind: "permanent" }), condition } };
}

const thisWay = words(
  "sacrificed|exiled|discarded|revealed|milled|chosen|returned|tapped|untapped|destroyed|drawn|created|countered|dealt damage",
);

export const qualifier: Parser<Filter> = inPassing(
  oneOf<Filter>(
    phrase`${player} control(s)`((controller) => ({ controller })),
    phrase`${player} own(s)`((owner) => ({ owner })),
    phrase`${player} (don't|doesn't) control`((controller) => not({ controller })),
    phrase`${player} (don't|doesn't) own`((owner) => not({ owner })),
    table<Filter>({
      "you [both] own and control": { owner: "you", controller: "you" },
      "you control but don't own": { controller: "you", ...not({ owner: "you" }) },
      "of the chosen [creature] type": { chosen: "creature type" },
      "of the chosen color": { chosen: "color" },
      "of the chosen card type": { chosen: "card type" },
      "on the battlefield": { zone: "battlefield" },
      "that entered [the battlefield] this turn": { status: ["entered this turn"] },
      "dealt damage this turn": { history: { event: "damage" } },
      "that (was|were) put there [from anywhere] this turn": { status: ["entered this turn"] },
      "drawn this turn": { history: { event: "draw" } },
      "that attacked this turn": { history: { event: "attack" } },
      "that didn't attack this turn": not({ history: { event: "attack" } }),
      "that blocked this turn": { history: { event: "block" } },
      "that (was|were) dealt damage this turn": { history: { event: "damage" } },
      "(put onto the battlefield|created) with ~": { is: "put by self" },
      "assimilated with ~": { is: "assimilated with self" },
    }),
    // In quotation marks it could be linked to the ability that grants it.
    phrase`exiled with ~`((c) => (c.scope.types.length > 0 ? { is: "exiled with self" } : undefined)),
    phrase`exiled with it`((c) =>
      latestObject({ ...c.scope, subject: undefined })?.ref === "self" && c.scope.types.length > 0
        ? { is: "exiled with self" }
        : undefined,
    ),
    phrase`(in|from) ${zone}`((where) => where),
    phrase`from it`((c) => c.scope.done.hand?.filter),
    phrase`from among ${use("thing")}`((pile, c) => {
      c.scope = takingFrom(c.scope, pile);
      return pile.sort === "object" && pile.plural ? { is: remaining(pile.ref) } : undefined;
    }),
    phrase`[that was|that were] put ${table({ "into (a|your|their) graveyard|into graveyards": "graveyard", "onto the battlefield": "battlefield" })} this way`(
      (where, c) => {
        const done = c.scope.done[`put into ${where}`];
        const isYours = c.tokens[c.end - 4]?.word === "your";
        return done && { is: done.ref, ...(isYours && { owner: "you" }) };
      },
    ),
    phrase`revealed this way that weren't put onto the battlefield`((c) => {
      const done = c.scope.done.revealed;
      return done && { is: remaining(done.ref) };
    }),
    phrase`${player} ${words("exiled|discarded|milled|revealed")} this way`((owner, how, c) => {
      const done = c.scope.done[how];
      return done && (owner === "you" && !c.scope.done.actor ? { is: done.ref } : { is: done.ref, owner });
    }),
    phrase`${table({ "of that color": "color", "of that type": "creature type", "with that name": "name" })}`(
      (chosen, c) => c.scope.done[chosen] && { chosen },
    ),
    phrase`that dealt ${flag("combat")} damage ${optional(phrase`to ${player}`((ref) => ref))} this turn`(
      (combat, player) => having({ event: "damage", source: { is: "each" }, player, ...(combat && { combat }) }),
    ),
    phrase`cast from ${table({ "a graveyard": "graveyard", exile: "exile" })}`((castFrom) => ({ castFrom })),
    phrase`[that was|that were] ${thisWay} this way`((how, c) => {
      const done = c.scope.done[how];
      return done && { is: done.ref };
    }),
    phrase`([each] with|that has|that have) ${list(feature, "and")}`((features) => merge(...features)),
    phrase`(without|that doesn't have|that don't have) ${feature}`(not),
    phrase`(that's|that is|that are) ${attribute}`((filter) => filter),
    phrase`(that isn't|that aren't|that's not) ${attribute}`(not),
    phrase`named ${properName}`((name) => ({ name })),
    phrase`not named ${properName}`((name) => not({ name })),
    phrase`other than ${use("thing")}`((thing) => (thing.ref === "self" ? { other: true } : not({ is: thing.ref }))),
    phrase`other than (a|an) ${use("description")}`(({ filter }) => not(filter)),
    phrase`except [for] ${list(use("description"), "and")}`((kinds) => ({ noneOf: kinds.map(({ filter }) => filter) })),
    phrase`attached to ${anything}`((attachedTo) => ({ attachedTo })),
    phrase`attacking ${anything}`((attacking) => ({ attacking })),
    phrase`[that's] blocking ${anyObject}`((blocking) => ({ blocking })),
    phrase`blocked by ${anyObject}`((blockedBy) => ({ blockedBy })),
    phrase`${anyObject} (is|'s) blocking`((blockedBy) => ({ blockedBy })),
    phrase`blocking or blocked by ${anyObject}`((ref) => anyOf([{ blocking: ref }, { blockedBy: ref }])),
    phrase`dealt damage by ${anyObject} this turn`((is) => ({ history: { event: "damage", source: { is } } })),
    // In "that targets you or a creature you control", the creature is another thing targeted.
    phrase`that target(s) ${anything}`((targeting, { tokens, end }) =>
      tokens[end]?.word === "or" && /^an?$/.test(tokens[end + 1]?.word ?? "") ? undefined : { targeting },
    ),
    phrase`that share(s) (a|at least one) ${quality} with ${anyObject}`((quality, ref, c) =>
      // The filter asks for one of them, not for each.
      c.scope.mentions.at(-1)?.oneByOne ? undefined : { shares: { quality, with: ref } },
    ),
    phrase`from (a|an) ${cardType} source`((type) => ({ source: { types: [type] } })),
  ),
);
