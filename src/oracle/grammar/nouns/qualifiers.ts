/** What follows a noun and narrows it: "you control", "with flying", "in your graveyard". */

import { BASIC_LAND_TYPES, COLORS, type EventPattern, type Filter, type Ref, ZONES } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { notBefore, opening, unlessJust } from "../../parser/boundaries.ts";
import {
  among,
  flag,
  list,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  series,
  table,
  use,
} from "../../parser/combinators.ts";
import { properName } from "../../parser/names.ts";
import { all, anyOf, HISTORIC, isListable, merge, not } from "../../terms/filters.ts";
import { filterListed, isRef, remaining } from "../../terms/references.ts";
import type { Participle } from "../../tree/references.ts";
import { cue, impliedObject, inPassing, introducing, recalled } from "../nodes.ts";
import { comparison, quality, stat } from "./comparisons.ts";
import { indefinite } from "./determiners.ts";
import { keywordQualifier } from "./keyword-qualifiers.ts";
import { counterKind, manaCost, number, stats } from "./numbers.ts";
import { originQualifier } from "./origins.ts";
import { pastQualifier } from "./past-qualifiers.ts";
import { someone } from "./players.ts";
import { itsSubject, ownName } from "./pronouns.ts";
import { cardType, color, keywordName, subtype, subtypePlural } from "./type-words.ts";
import { votedFor } from "./votes.ts";
import { zone } from "./zones.ts";

const player: Parser<Ref> = oneOf(
  someone,
  map(use("thing"), (thing) => (thing.sort === "player" ? thing.ref : undefined)),
);

const someObject: Parser<Ref> = oneOf(
  phrase`(a|an|one or more|at least one) ${use("description")}`(({ filter }) =>
    isListable(filter) ? all(filter) : undefined,
  ),
  table({ "your commander": all({ status: ["commander"], owner: "you", zone: ZONES }) }),
);

/** Particular objects, or any of a kind: "~", "a creature you control". */
const anyObject: Parser<Ref> = oneOf(
  map(use("thing"), (thing) => (thing.sort === "object" ? thing.ref : undefined)),
  someObject,
);

const anything: Parser<Ref> = map(list(oneOf(player, anyObject), "or"), (of) =>
  of.length > 1 ? { ref: "both", of } : of[0],
);

const AFFECTED = { amount: "stat", of: "affected" } as const;

const keywords = map(list(keywordName, "or|and/or"), (names) => anyOf(names.map((name) => ({ keywords: [name] }))));

/** What follows "with". */
const feature: Parser<Filter> = oneOf<Filter>(
  keywords,
  phrase`(a cycling ability|cycling abilities)`(() =>
    anyOf([{ keywords: ["cycling"] }, { keywords: ["typecycling"] }]),
  ),
  phrase`${stat} ${table({ "less than": "<", "greater than": ">" })} ~ 's ${notBefore("power|toughness|mana")}`(
    (stat, op) => ({ compare: [{ stat, op, to: { amount: "stat", stat, of: "self" } }] }),
  ),
  phrase`a ${unlessJust("cycling", keywordName)} ability`((name) => ({ keywords: [name] })),
  phrase`${stat} ${table({ "greater than": ">", "less than": "<", "equal to": "=" })} (its|their) ${stat}`(
    (stat, op, other) => (stat === other ? undefined : { compare: [{ stat, op, to: { ...AFFECTED, stat: other } }] }),
  ),
  phrase`${list(stat, "or")} ${comparison}`((stats, bound) => {
    // In "base power or toughness", both are base.
    const whole = stats.map((stat) => (stat === "toughness" && stats[0] === "base power" ? "base toughness" : stat));
    return anyOf(whole.map((stat) => ({ compare: [{ stat, ...bound }] })));
  }),
  phrase`${stat} ${series(number, "or")}`((stat, numbers) =>
    anyOf(numbers.map((to) => ({ compare: [{ stat, op: "=", to }] }))),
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
  phrase`${table({ lesser: "<", greater: ">", "equal or lesser": "<=", "equal or greater": ">=" })} ${stat} ${impliedObject()}`(
    (op, stat, { ref }) => ({ compare: [{ stat, op, to: { amount: "stat", stat, of: ref } }] }),
  ),
  phrase`the ${table({ "greatest|highest": "greatest", "least|lowest": "least" })} ${stat} among ${anyObject}`(
    (take, stat, of) => ({
      compare: [{ stat, op: "=", to: { amount: "stat", stat, of, take } }],
      // The object belongs to the group that it is compared with, so it has the same controller.
      controller: typeof of === "object" && of.ref === "all" ? of.filter.controller : undefined,
    }),
  ),
  phrase`[a|an|one or more] ${counterKind} counter(s) on (it|them)`((counter) => ({ counter })),
  phrase`no ${counterKind} counters on (it|them)`((counter) => not({ counter })),
  phrase`${indefinite} attached to it`((filter) =>
    isListable(filter) ? { is: { ref: "host", of: all(filter) } } : undefined,
  ),
  phrase`${stat} less than or equal to the number of cards in its controller's graveyard`((stat) => {
    const cards = all({ kind: "card", zone: "graveyard", owner: { ref: "controller", of: "affected" } });
    return { compare: [{ stat, op: "<=", to: { amount: "count", of: cards } }] };
  }),
  phrase`base power and toughness ${stats}`(({ power, toughness }) => ({
    compare: [
      { stat: "base power", op: "=", to: power },
      { stat: "base toughness", op: "=", to: toughness },
    ],
  })),
  phrase`${opening("that spell", anyObject)} 's mana value`((of) => ({
    compare: [{ stat: "mana value", op: "=", to: { amount: "stat", stat: "mana value", of } }],
  })),
  phrase`the same name as another ${use("description")}`(({ filter }) =>
    filter.controller ? { shares: { quality: "name", with: all({ ...filter, other: true }) } } : undefined,
  ),
  phrase`${table({ lesser: "<", "equal or lesser": "<=" })} ${stat} than ${opening("that|the", anyObject)}`(
    (op, stat, of) => ({
      compare: [{ stat, op, to: { amount: "stat", stat, of } }],
    }),
  ),
  phrase`mana cost ${list(manaCost, "or")}`((costs) => anyOf(costs.map((manaCost) => ({ manaCost })))),
  phrase`the same ${quality} as ${anyObject}`((quality, ref) => ({ shares: { quality, with: ref } })),
  table<Filter>({
    "[a|one or more] counter(s) on (it|them)": { counter: "any" },
    "no counters on (it|them)": not({ counter: "any" }),
    "no abilities": { status: ["no abilities"] },
    "{x} in (its|their) mana cost(s)": { status: ["X in cost"] },
    "{h} in (its|their) mana cost(s)": { status: ["Phyrexian cost"] },
    "an even mana value|even mana values": { status: ["even mana value"] },
    "an odd mana value|odd mana values": { status: ["odd mana value"] },
    "a mana ability|mana abilities": { status: ["has a mana ability"] },
    "an activated ability that isn't a mana ability": { status: ["has a nonmana ability"] },
    "an activated ability with {t} in its cost": { status: ["has a {T} ability"] },
    "one or more targets": { compare: [{ stat: "targets", op: ">=", to: 1 }] },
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
  phrase`both ${color} and ${color}`((first, second) => ({ colors: [first, second] })),
  phrase`a token or (a|an) ${subtype}`((name) => anyOf([{ kind: "token" }, { subtypes: [name] }])),
  phrase`enchanted by ${someObject}`((of) => ({ is: { ref: "host", of } })),
  phrase`exactly ${number} colors`((to) => ({ compare: [{ stat: "colors", op: "=", to }] })),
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

/** The permanents that were "each" in such an event this turn. */
function having(of: EventPattern): Filter {
  const condition = { test: "compare", left: { amount: "history", of }, op: ">=", right: 1 } as const;
  return { is: { ref: "where", of: all({ kind: "permanent" }), condition } };
}

const thisWay = among<Participle>(
  ...(["sacrificed", "exiled", "discarded", "revealed", "milled", "chosen", "returned"] as const),
  ...(["tapped", "untapped", "destroyed", "drawn", "created", "countered", "dealt damage", "manifested"] as const),
);

/** A choice that the text has made, and not one that a linked ability did. */
function chosenHere(pattern: string, chosen: NonNullable<Filter["chosen"]>): Parser<Filter> {
  return map(recalled(table({ [pattern]: chosen })), () => ({ chosen }));
}

/** Objects of which the filter needs any one. A phrase such as "each creature" is refused, since it asks for all. */
const anyOne = oneOf(
  map(use("thing"), ({ ref, sort, oneByOne }) => (sort === "object" && !oneByOne ? ref : undefined)),
  someObject,
);

export const qualifier: Parser<Filter> = inPassing(
  oneOf<Filter>(
    phrase`${player} control(s)`((controller) => ({ controller })),
    votedFor,
    phrase`banded with ${anyObject}`((ref) => (ref === "self" ? { is: "banded with self" } : undefined)),
    phrase`owned by the voter`(() => ({ owner: "each" })),
    phrase`${player} own(s)`((owner) => ({ owner })),
    phrase`${player} (don't|doesn't) control`((controller) => not({ controller })),
    phrase`${player} (don't|doesn't) own`((owner) => not({ owner })),
    table<Filter>({
      "you [both] own and control": { owner: "you", controller: "you" },
      "you control but don't own": { controller: "you", ...not({ owner: "you" }) },
      "you own but don't control": { owner: "you", ...not({ controller: "you" }) },
      "dealt damage this turn by a source you controlled": {
        history: { event: "damage", source: { controller: "you" } },
      },
      "from a colorless source": { source: { status: ["colorless"] } },
      "of the chosen [creature] type": { chosen: "creature type" },
      "of the chosen color": { chosen: "color" },
      "of the chosen card type": { chosen: "card type" },
      "on the battlefield": { zone: "battlefield" },
      "that entered [the battlefield] this turn": { status: ["entered this turn"] },
      "dealt damage this turn": { history: { event: "damage" } },
      "that (was|were) put there [from anywhere] this turn": { status: ["entered this turn"] },
      "that has been dealt damage this turn": { history: { event: "damage" } },
      "that blocked or was blocked this turn": anyOf([
        { history: { event: "block" } },
        { history: { event: "blocked" } },
      ]),
      "that blocked ~ this turn": { history: { event: "block", source: { is: "self" } } },
      "that didn't attack or enter this turn": {
        noneOf: [{ history: { event: "attack" } }, { status: ["entered this turn"] }],
      },
      "that was turned face up this turn": { history: { event: "turn face up" } },
      "whose power and toughness aren't equal": not({
        compare: [{ stat: "power", op: "=", to: { ...AFFECTED, stat: "toughness" } }],
      }),
      "drawn this turn": { history: { event: "draw" } },
      "that attacked this turn": { history: { event: "attack" } },
      "that didn't attack this turn": not({ history: { event: "attack" } }),
      "that (was|were) activated this turn": { history: { event: "activate" } },
      "that blocked this turn": { history: { event: "block" } },
      "that (was|were) dealt damage this turn": { history: { event: "damage" } },
      "(put onto the battlefield|created) with ~": { is: "put by self" },
      "assimilated with ~": { is: "assimilated with self" },
    }),
    // This is refused inside a quoted ability, where it could be linked to the ability that grants it.
    phrase`exiled with ${ownName}`((_, { types }) => (types.length > 0 ? { is: "exiled with self" } : undefined)),
    phrase`exiled with it ${impliedObject(true)}`(({ ref }, { types }) =>
      ref === "self" && types.length > 0 ? { is: "exiled with self" } : undefined,
    ),
    keywordQualifier,
    phrase`(in|from) ${zone}`((where) => where),
    originQualifier,
    pastQualifier,
    phrase`from (it|among those cards) ${recalled("hand")}`((hand) => hand.filter),
    introducing<Filter>(
      phrase`from among ${use("thing")}`((named) => {
        // "Cards revealed this way" are the very pile that "the rest" is the rest of.
        const { is, ...more } = filterListed(named.ref) ?? {};
        const pile = is && same(more, { kind: "card" }) && isRef(is, "saved") ? { ...named, ref: is } : named;
        return pile.sort === "object" && pile.plural
          ? { value: { is: remaining(pile.ref) }, roles: { pile } }
          : undefined;
      }),
    ),
    phrase`[that was|that were] put ${recalled(table({ "into (a|their) graveyard|into graveyards": "put into graveyard", "onto the battlefield": "put into battlefield" }))} this way`(
      ({ ref }) => ({ is: ref }),
    ),
    phrase`[that was|that were] put into your graveyard this way ${recalled("put into graveyard")}`(({ ref }) => ({
      is: ref,
      owner: "you",
    })),
    phrase`revealed this way that weren't put onto the battlefield ${recalled("revealed")}`(({ ref }) => ({
      is: remaining(ref),
    })),
    phrase`${player} ${recalled(among("exiled", "discarded", "milled", "revealed"))} this way`((owner, { ref }, c) =>
      owner === "you" && !c.othersActed ? { is: ref } : { is: ref, owner },
    ),
    chosenHere("of that color", "color"),
    chosenHere("of that type", "creature type"),
    chosenHere("with that name", "name"),
    phrase`that dealt ${flag("combat")} damage ${optional(phrase`to ${player}`((ref) => ref))} this turn`(
      (combat, player) => having({ event: "damage", source: { is: "each" }, player, ...(combat && { combat }) }),
    ),
    phrase`cast from ${table({ "a graveyard": "graveyard", exile: "exile" })}`((castFrom) => ({ castFrom })),
    phrase`[that was|that were] ${recalled(thisWay)} this way`(({ ref }) => ({ is: ref })),
    phrase`([each] with|that has|that [each] have) ${list(feature, "and")}`((features) => merge(...features)),
    phrase`(without|that doesn't have|that don't have) ${feature}`(not),
    phrase`(that's|that is|that are) ${attribute}`((filter) => filter),
    phrase`(that isn't|that aren't|that's not) ${attribute}`(not),
    phrase`named ${properName}`((name) => ({ name })),
    phrase`named ${properName} or ${properName}`((first, second) => anyOf([{ name: first }, { name: second }])),
    phrase`not named ${properName}`((name) => not({ name })),
    cue(
      "other than",
      phrase`other than ${use("thing")}`(({ ref }): Filter => (ref === "self" ? { other: true } : not({ is: ref }))),
    ),
    cue(
      "other than",
      phrase`other than (a|an) ${use("description")}`(({ filter }) => not(filter)),
    ),
    phrase`except [for] ${list(use("description"), "and")}`((kinds) => ({ noneOf: kinds.map(({ filter }) => filter) })),
    phrase`attached to ${anything}`((attachedTo) => ({ attachedTo })),
    phrase`attacking ${anything}`((attacking) => ({ attacking })),
    phrase`[that's] blocking ${anyObject}`((blocking) => ({ blocking })),
    phrase`blocking ${itsSubject}`(({ ref }) => ({ blocking: ref })),
    phrase`owned by ${someone}`((owner) => ({ owner })),
    phrase`crewed by ~ this turn`(() =>
      having({ event: "action", name: "crew", object: { is: "self" }, source: { is: "each" } }),
    ),
    phrase`that doesn't share a ${oneOf(quality, table({ "land type": "land type" }))} with ${list(someObject, "or")} ${notBefore("you control|or a|in your")}`(
      (quality, of) => not({ shares: { quality, with: of.length > 1 ? { ref: "both", of } : (of[0] as Ref) } }),
    ),
    phrase`blocked by ${anyObject}`((blockedBy) => ({ blockedBy })),
    phrase`${anyObject} (is|'s) blocking`((blockedBy) => ({ blockedBy })),
    phrase`blocking or blocked by ${anyObject}`((ref) => anyOf([{ blocking: ref }, { blockedBy: ref }])),
    phrase`dealt damage by ${anyObject} this turn`((is) => ({ history: { event: "damage", source: { is } } })),
    // In "that targets you or a creature you control", the creature is another thing targeted.
    phrase`that target(s) ${anything} ${notBefore("or (a|an)")}`((targeting) => ({ targeting })),
    phrase`that targets only ${oneOf<Ref>(
      table({ "~": "self" }),
      phrase`a single ${use("description")}`(({ filter }) => ({ ref: "all", filter })),
    )}`((targeting) => ({ targeting, status: ["single target"] })),
    phrase`that (has|have) an ${table({ adventure: "has an Adventure", omen: "has an Omen" })}`((status) => ({
      status: [status],
    })),
    phrase`that share(s) (a|at least one) ${quality} with ${anyOne}`((quality, ref) => ({
      shares: { quality, with: ref },
    })),
    phrase`from (a|an) ${cardType} source`((type) => ({ source: { types: [type] } })),
  ),
);
