/** Numbers that the game works out: "the number of Elves you control", "its power", "that much". */

import type { Amount, EventPattern, Filter, Ref } from "../../../cards/index.ts";
import { furtherOn, notBefore, opening } from "../../parser/boundaries.ts";
import { flag, list, map, oneOf, optional, type Parser, phrase, table, token, use } from "../../parser/combinators.ts";
import { negative, sum, times } from "../../terms/amounts.ts";
import { DIES } from "../../terms/conditions.ts";
import { all, isListable, merge, PERMANENT_TYPED, typesIn } from "../../terms/filters.ts";
import { filterListed, savedAmount } from "../../terms/references.ts";
import { group, isSpell } from "../../tree/meanings.ts";
import { amountOfRole, framed, mentioning, recalled, sameAmount } from "../nodes.ts";
import { quality, stat } from "./comparisons.ts";
import { described } from "./determiners.ts";
import { eventCounts, eventMeasures } from "./event-amounts.ts";
import { counterKind, number, numberOrX } from "./numbers.ts";
import { pastCounts, pastMeasures } from "./past-amounts.ts";
import { possessive } from "./players.ts";
import { pointer } from "./pronouns.ts";
import { amountSpent, spentOrCast } from "./spending.ts";
import { playersWho } from "./such-players.ts";
import { color } from "./type-words.ts";
import { votes } from "./votes.ts";
import { whose } from "./zones.ts";

const thing = use("thing");
const object = map(thing, (found) => (found.sort === "object" ? found.ref : undefined));
const player = oneOf<Ref>(
  map(thing, (found) => (found.sort === "player" ? found.ref : undefined)),
  table({ "you've": "you" }),
  map(pointer("they've", { form: "that player" }), ({ ref }) => ref),
);

const kind = map(described, ({ filter }) => filter);

function history(of: EventPattern, total?: true): Amount {
  return { amount: "history", of, ...(total && { total }) };
}

const thatMuch = sameAmount("that (much|many|amount of|number of)");
export const rounding: Parser<"up" | "down"> = oneOf(
  phrase`[,] rounded ${table({ up: "up", down: "down" })} [,]`((round) => round),
  furtherOn(table({ ". round up each time": "up", ". round down each time": "down" })),
);

/** The number before a noun: "a", "three", "X", "that many". */
export const count: Parser<Amount> = oneOf<Amount>(
  table({ "a|an": 1 }),
  numberOrX,
  thatMuch,
  phrase`twice ${oneOf<Amount>(numberOrX, thatMuch)}`((amount) => times(2, amount)),
  phrase`${number} times ${oneOf<Amount>(numberOrX, thatMuch)}`(times),
  phrase`${oneOf<Amount>(numberOrX, thatMuch)} plus ${number}`((a, b) => sum(a, b)),
);

/** "Each creature that attacked this turn" includes those that have since left, which can't be listed. */
function isOfThePast({ controller, history: past }: Filter): boolean {
  return !controller && (past?.event === "attack" || past?.event === "block");
}

/** What can be counted: the words after "the number of" or "for each". */
const countable: Parser<Amount> = oneOf<Amount>(
  // This counts the cards that a replacement effect drew instead, which the effect can't otherwise refer to (121.6c).
  amountOfRole("card(s) drawn this way", "drawn"),
  map(
    mentioning(map(kind, (filter) => (isListable(filter) && !isOfThePast(filter) ? group(filter) : undefined))),
    ({ ref }) => ({ amount: "count", of: ref }),
  ),
  pastCounts,
  eventCounts,
  phrase`${color} mana symbol(s) in the mana costs of ${object}`((color, of) => ({
    amount: "mana symbols",
    color,
    of,
  })),
  phrase`${color} mana symbol(s) in ${possessive} mana cost`((color, { ref }) => ({
    amount: "mana symbols",
    color,
    of: ref,
  })),
  phrase`unspent ${color} mana you have`((color) => ({ amount: "unspent mana", color })),
  table<Amount>({ "player(s) who (has|have) lost the game": "players who have lost" }),
  votes,
  spentOrCast,
  phrase`[of your|your] ${playersWho}`((of) => ({ amount: "count", of })),
  phrase`${kind} (that was|that were|) put into ${table<Ref>({ "your graveyard": "you", "a graveyard|graveyards": "each player" })} from ${table({ "the battlefield": true, anywhere: false })} this turn`(
    (filter, owner, died) =>
      history({
        event: "move",
        to: "graveyard",
        ...(died && { from: "battlefield" }),
        object: merge(filter, { owner }),
      }),
  ),
  phrase`${kind} ${player} [has|have] sacrificed this turn`((object, player) =>
    history({ event: "move", how: "sacrifice", object, player }),
  ),
  phrase`1 life ${player} [has|have] ${table({ gained: "gain life", lost: "lose life" })} this turn`((player, event) =>
    history({ event, player }, true),
  ),
  phrase`of ${thing}`((found) => (found.plural ? { amount: "count", of: found.ref } : undefined)),
  phrase`${optional(counterKind)} counter(s) (on|among) ${object}`((counter, on) => ({
    amount: "counters",
    counter,
    on,
  })),
  phrase`${counterKind} counter(s) ${player} (have|has)`((counter, on) => ({ amount: "counters", counter, on })),
  phrase`${optional(counterKind)} counter(s) ${recalled(table({ "removed [this way]": "removed" }))}`(
    (counter, { ref, filter }) => (!counter || counter === filter?.counter ? savedAmount(ref) : undefined),
  ),
  phrase`[different] ${quality} among ${object}`((quality, among) => ({ amount: "distinct", quality, among })),
  phrase`different mana cost(s) among ${object}`((among) => ({ amount: "distinct", quality: "mana cost", among })),
  phrase`different color pairs among ${object} that are exactly two colors`((among) => ({
    amount: "distinct",
    quality: "color pair",
    among,
  })),
  phrase`${token(({ word }) => (/^[a-z]$/.test(word) ? word : undefined))} 's in name stickers on ${object}`(
    (letter, on) => ({ amount: "sticker letters", letter, on }),
  ),
  phrase`of ${possessive} colors`(({ ref }) => ({ amount: "distinct", quality: "color", among: ref })),
  phrase`differently named ${kind}`((filter) => ({ amount: "distinct", quality: "name", among: all(filter) })),
  phrase`time(s) ${object} was kicked`((ref) =>
    ref === "self" ? { amount: "times paid", name: "kicker" } : undefined,
  ),
  phrase`color(s) of mana spent to cast ${object}`((on) => ({ amount: "mana spent", type: "colors", on })),
  amountOfRole("{e} paid this way", "paid"),
  phrase`spells cast this turn`(() => history({ event: "cast" })),
  phrase`${counterKind} counters among players`((counter) => ({ amount: "counters", counter, on: "each player" })),
  phrase`opponent(s) you attacked [this turn] ${notBefore("this|with")}`(() => ({
    amount: "history",
    of: { event: "attack", object: { controller: "you", attacking: "each opponent" } },
    distinct: "players",
  })),
  phrase`creature(s) you controlled that dealt combat damage to a player this turn`(() => ({
    amount: "history",
    of: { event: "damage", combat: true, player: "each player", source: { types: ["creature"], controller: "you" } },
    distinct: "sources",
  })),
  phrase`creature(s) you attacked with this turn`(() => ({
    amount: "history",
    of: { event: "attack", object: { controller: "you" } },
    distinct: true,
  })),
  phrase`${kind} that died this turn`((object) => history({ ...DIES, object })),
  phrase`${kind} that died under your control this turn`((dead) =>
    history({ ...DIES, object: merge(dead, { controller: "you" }) }),
  ),
  phrase`${kind} that entered [the battlefield] under your control this turn`((entered) =>
    history({ event: "move", to: "battlefield", object: merge(entered, { controller: "you" }) }),
  ),
  phrase`${kind} ${player} [has|have] cast this turn`((object, player) =>
    object.kind === "spell" ? history({ event: "cast", object, player }) : undefined,
  ),
  phrase`card(s) ${player} (has drawn|have drawn|drawn|drew) this turn`((player) => history({ event: "draw", player })),
  // 700.11.
  phrase`time(s) ${player} descended this turn`((owner) =>
    history({ event: "move", to: "graveyard", object: { kind: "card", ...PERMANENT_TYPED, owner } }),
  ),
  phrase`dilemma(s) ${player} [has|have] faced this turn`((player) =>
    history({ event: "action", name: "face a dilemma", player }),
  ),
  phrase`card(s) ${player} [has|have] discarded this turn`((player) =>
    history({ event: "move", how: "discard", player }),
  ),
  phrase`1 life ${oneOf(amountOfRole("lost this way", "lost"), sameAmount("you gained"))}`((amount) => amount),
  table<Amount>({
    "opponent(s) [you have]": { amount: "count", of: "each opponent" },
    "player(s) [in the game]": { amount: "count", of: "each player" },
    "creature(s) in your party": "party",
    "time(s) ~ has mutated": "times mutated",
    "color(s) in your commander(s) 's color identity": "commander colors",
    "time(s) you've cast (a|your) commander from the command zone this game": "commander casts",
    "unlocked door(s) among rooms you control": {
      amount: "stat",
      stat: "unlocked doors",
      of: all({ subtypes: ["Room"], controller: "you" }),
    },
  }),
);

const extreme = table({ "greatest|highest": "greatest", "least|lowest": "least" });
const lifeChange = table({ gained: "gain life", lost: "lose life" });

const measure: Parser<Amount> = oneOf<Amount>(
  pastMeasures,
  eventMeasures,
  phrase`the [total] number of ${countable}`((amount) => amount),
  phrase`${possessive} ${flag("total")} ${stat}`((found, total, stat, c) => {
    const hasNoBody = found.ref === "self" && stat !== "mana value" && isSpell(c);
    if (found.sort !== "object" || (found.plural && !total) || hasNoBody) return undefined;
    return { amount: "stat", stat, of: found.ref };
  }),
  phrase`the ${flag("total")} ${stat} of ${thing}`((total, stat, found) =>
    found.sort === "object" && (total || !found.plural) ? { amount: "stat", stat, of: found.ref } : undefined,
  ),
  phrase`the ${extreme} ${stat} (among|of) ${object}`((take, stat, of) => ({ amount: "stat", stat, of, take })),
  phrase`${whose} ${table({ "life total|life": "life", "starting life total": "starting life", speed: "speed" })}`(
    (of, stat) => ({ amount: "stat", stat, of }),
  ),
  phrase`the ${extreme} life total among ${player}`((take, of) => ({ amount: "stat", stat: "life", of, take })),
  phrase`the greatest mana value of a commander you own on the battlefield or in the command zone`(() => ({
    amount: "stat",
    stat: "mana value",
    take: "greatest",
    of: all({ status: ["commander"], owner: "you", zone: ["battlefield", "command"] }),
  })),
  phrase`the greatest number of ${kind} that have a creature type in common`((filter) => ({
    amount: "most alike",
    quality: "creature type",
    among: all(filter),
  })),
  phrase`your devotion to ${list(color, "and")}`((colors) => ({ amount: "devotion", colors })),
  phrase`the amount of mana spent to cast ${object}`((on) => ({ amount: "mana spent", on })),
  phrase`the greatest number of stored results on (it|~) of the same value`(() => "matching stored results"),
  phrase`the [total] [amount of] life ${player} [has|have] ${lifeChange} this turn`((player, event) =>
    history({ event, player }, true),
  ),
  amountSpent,
  amountOfRole("the [total] [amount of] life lost this way", "lost"),
  amountOfRole("the [amount of] damage dealt this way", "dealt damage"),
  map(
    recalled(
      table({
        "the [amount of] excess damage dealt [to that creature] this way|that excess damage|the excess": "excess",
      }),
    ),
    ({ ref }) => savedAmount(ref) ?? "event amount",
  ),
  amountOfRole("that result", "chosen result"),
  amountOfRole("the other result", "other result"),
  amountOfRole("the (result|roll|total of those results)", "rolled"),
  sameAmount("that damage|that number|that amount|the amount of life you gained"),
  table<Amount>({
    "the chosen number": "chosen number",
    "the life paid as (~|it) entered": "chosen number",
    "your devotion to (that|the chosen) color": { amount: "devotion", colors: "chosen" },
  }),
);

const term: Parser<Amount> = oneOf<Amount>(
  measure,
  numberOrX,
  thatMuch,
  phrase`twice ${oneOf<Amount>(measure, numberOrX, thatMuch)}`((amount) => times(2, amount)),
  phrase`${number} times ${oneOf<Amount>(measure, numberOrX)}`(times),
  phrase`half [of] ${oneOf<Amount>(measure, numberOrX, thatMuch)} ${rounding}`((of, round) => ({
    amount: "half",
    of,
    round,
  })),
);

export const amount: Parser<Amount> = framed(
  "amount",
  oneOf<Amount>(
    term,
    phrase`${term} plus ${term}`((a, b) => sum(a, b)),
    phrase`${opening("the number", term)} or ${term} , whichever is greater`((a, b) => ({
      amount: "greatest",
      of: [a, b],
    })),
    phrase`${opening("~ 's", term)} as this ability resolves`((value) => value),
    phrase`${term} minus ${term}`((a, b) => sum(a, negative(b))),
  ),
);

/** What follows "for each". */
export const each: Parser<Amount> = framed(
  "amount",
  oneOf<Amount>(
    countable,
    phrase`${opening("creature blocking", countable)} beyond the first`((many) => ({
      amount: "greatest",
      of: [0, sum(many, -1)],
    })),
    phrase`${countable} and [for] each ${countable}`((a, b) => {
      const [first, second] = [a, b].map((one) =>
        typeof one === "object" && one.amount === "count" ? filterListed(one.of) : undefined,
      );
      const mayOverlap = first && second && first.zone === second.zone && typesIn(first).length > 0;
      return mayOverlap ? undefined : sum(a, b);
    }),
  ),
);

export const whereX: Parser<Amount> = phrase`, where x is ${amount}`((value) => value);

export interface Counted<T> {
  readonly amount: Amount;
  readonly value: T;
  /** The words were "for each", so any choice in the noun is made anew each time. */
  readonly perEach?: true;
}

/** Some number of something: "two cards", "a card for each ...", "cards equal to ...". */
export function counted<T>(noun: Parser<T>): Parser<Counted<T>> {
  return oneOf<Counted<T>>(
    phrase`${count} ${noun}`((amount, value) => ({ amount, value: value as T })),
    phrase`${count} ${noun} for each ${each}`((factor, value, many) => ({
      amount: times(factor, many),
      value: value as T,
      perEach: true,
    })),
    phrase`[a number of|an amount of] ${noun} equal to ${amount}`((value, amount) => ({ amount, value: value as T })),
    phrase`${sameAmount("that many")} ${noun} ${table({ plus: 1, minus: -1 })} ${number}`(
      (many, value, sign, more) => ({
        amount: sum(many, sign * more),
        value: value as T,
      }),
    ),
    phrase`half ${count} ${noun} ${rounding}`((of, value, round) => ({
      amount: { amount: "half", of, round },
      value: value as T,
    })),
  );
}
