/** Clauses about the rules that have a subject of their own. */

import {
  type Amount,
  type EventPattern,
  type Filter,
  type Ref,
  type RuleChange,
  symbolsOf,
  ZONES,
} from "../../../cards/index.ts";
import { isAfter, lineStart } from "../../parser/boundaries.ts";
import {
  flag,
  list,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  table,
  token,
  use,
  words,
} from "../../parser/combinators.ts";
import { DIES } from "../../terms/conditions.ts";
import { all, anyOf, merge } from "../../terms/filters.ts";
import { filterOf, group } from "../../tree/meanings.ts";
import { mentioning } from "../nodes.ts";
import { indefinite } from "../nouns/determiners.ts";
import { duration } from "../nouns/durations.ts";
import { counterKind, manaCost, number } from "../nouns/numbers.ts";
import { objects, players } from "../nouns/things.ts";
import { whose } from "../nouns/zones.ts";
import { evasionStatement } from "./evasion.ts";
import { limitStatement } from "./limits.ts";
import { priceStatement } from "./prices.ts";
import { exceptMana } from "./rules.ts";
import { type Statement, spellStatement } from "./spells.ts";
import { rule } from "./subject.ts";

/** In a phrase, a square bracket would mark optional words. */
const bracket = token(({ word }) => word === "[" || word === "]" || undefined);

function about(affects: Ref, change: RuleChange): Statement {
  return { affects, changes: [rule(change)] };
}

function anywhere(filter: Filter = {}): Ref {
  return all({ zone: ZONES, ...filter });
}

const things = map(objects, ({ ref }) => ref);

/** Objects with abilities. "Sources" can be in any zone. */
const sources = oneOf<Ref>(
  things,
  phrase`sources with the chosen name`(() => anywhere({ chosen: "name" })),
);

const price = phrase`cost(s) ${manaCost} ${table({ more: 1, less: -1 })} [to activate]`(
  (mana, sign): Amount | undefined => {
    const [symbol, ...others] = symbolsOf(mana);
    return symbol?.symbol === "generic" && others.length === 0 ? sign * symbol.amount : undefined;
  },
);

const leaveOne = optional(table({ ". this effect can't reduce the mana in that cost to less than one mana": true }));

const abilityStatement = oneOf<Statement>(
  phrase`activated abilities of ${sources} can't be activated ${exceptMana}`((affects, exceptMana) =>
    about(affects, { rule: "can't activate", exceptMana }),
  ),
  phrase`${things} 's activated abilities can't be activated ${exceptMana}`((affects, exceptMana) =>
    about(affects, { rule: "can't activate", exceptMana }),
  ),
  phrase`activated abilities of ${sources} ${price} ${exceptMana} ${leaveOne}`(
    (affects, amount, exceptMana, leaveOne) => about(affects, { rule: "ability cost", amount, exceptMana, leaveOne }),
  ),
  phrase`abilities you activate that aren't mana abilities ${price} ${leaveOne}`((amount, leaveOne) =>
    about(anywhere(), { rule: "ability cost", amount, exceptMana: true, leaveOne, by: "you" }),
  ),
  phrase`activated abilities ${price} ${exceptMana}`((amount, exceptMana) =>
    about(anywhere(), { rule: "ability cost", amount, exceptMana }),
  ),
  phrase`${words("equip|cycling|ninjutsu")} (abilities you activate|costs you pay) ${price}`((name, amount) =>
    about(name === "equip" ? all({ kind: "permanent", controller: "you" }) : all({ zone: "hand", owner: "you" }), {
      rule: "ability cost",
      amount,
      name,
    }),
  ),
  phrase`you may activate the loyalty abilities of ${things} twice each turn rather than only once`((affects) =>
    about(affects, { rule: "two loyalty activations" }),
  ),
  phrase`if you would roll one or more dice , instead roll that many dice plus one and ignore the lowest (roll|result)`(
    () => about("you", { rule: "ignores lowest roll" }),
  ),
  phrase`the first time you flip one or more coins each turn , (those|the) coins come up heads and you win those flips`(
    () => about("you", { rule: "wins first flips" }),
  ),
  phrase`planeswalkers 's loyalty abilities you activate cost an additional ${bracket} + ${number} ${bracket} to activate`(
    (_open, loyalty) =>
      about(all({ types: ["planeswalker"], controller: "you" }), {
        rule: "ability cost",
        amount: 0,
        name: "loyalty",
        loyalty,
      }),
  ),
  phrase`you may spend mana as though it were mana of any color to ${oneOf(
    phrase`activate abilities of ${things}`((ref) => ref),
    phrase`pay the activation costs of ${things} 's abilities`((ref) => ref),
  )}`((affects) => about(affects, { rule: "activates with any color" })),
  phrase`you may activate abilities of ${things} as though those creatures had haste`((affects) =>
    about(affects, { rule: "activates as though hasty" }),
  ),
);

const someObjects = oneOf<Filter>(
  map(list(indefinite, "or"), (kinds) => {
    const controller = kinds.at(-1)?.controller;
    return anyOf(kinds.map((kind) => (controller ? merge(kind, { controller }) : kind)));
  }),
  map(objects, filterOf),
);

const cause = phrase`${someObjects} ${list(
  table<EventPattern>({
    "entering [the battlefield]": { event: "move", to: "battlefield" },
    "leaving the battlefield": { event: "move", from: "battlefield" },
    dying: DIES,
    attacking: { event: "attack" },
  }),
  "or",
)}`((object, events) => events.map((event) => ({ ...event, object })));

const casting = phrase`you casting or copying ${indefinite}`((object): EventPattern[] => [
  { event: "cast", player: "you", object },
  { event: "copy", player: "you", object },
]);

const hitting = phrase`${indefinite} dealing combat damage to a player`((source): readonly EventPattern[] => [
  { event: "damage", combat: true, source, player: "each player" },
]);

const triggerStatement = oneOf<Statement>(
  phrase`if ${oneOf<readonly EventPattern[]>(cause, casting, hitting)} causes a triggered ability of ${someObjects} to trigger, that ability triggers an additional time`(
    (on, filter) => about(all(filter), { rule: "triggers again", on }),
  ),
  phrase`if (a triggered|an) ability of ${someObjects} triggers, (it|that ability) triggers an additional time`(
    (filter) => about(all(filter), { rule: "triggers again" }),
  ),
  phrase`${cause} don't cause abilities ${optional(phrase`of ${things}`((ref) => ref))} to trigger`((on, affects) =>
    about(affects ?? anywhere(), { rule: "doesn't trigger", on }),
  ),
);

/** Objects in zones that no ordinary noun phrase reaches. */
export const farObjects: Parser<Filter> = oneOf<Filter>(
  phrase`all cards that aren't on the battlefield, spells, and permanents`(() => ({
    zone: ZONES,
    anyOf: [{ kind: "card" }, { kind: "spell" }, { kind: "permanent" }],
  })),
  phrase`${use("description")} that aren't on the battlefield`(({ filter }) =>
    filter.kind === "card" && !filter.zone
      ? { ...filter, zone: ZONES.filter((zone) => zone !== "battlefield") }
      : undefined,
  ),
  phrase`${use("description")} in graveyards and libraries`(({ filter }) =>
    filter.kind === "card" && !filter.zone ? { ...filter, zone: ["graveyard", "library"] } : undefined,
  ),
);

const farSubject = map(mentioning(map(farObjects, group)), ({ ref }) => ref);

const objectStatement = oneOf<Statement>(
  phrase`${lineStart} you control ${things}`((_, affects) => ({
    affects,
    changes: [{ change: "control", by: "you" }],
  })),
  phrase`the monarch controls ${things}`((affects) => ({ affects, changes: [{ change: "control", by: "monarch" }] })),
  phrase`you may look at ${objects} [any time] ${isAfter("any time|with ~")}`(({ ref, plural }, isStanding) =>
    plural && isStanding ? about(ref, { rule: "may be looked at" }) : undefined,
  ),
  phrase`lethal damage dealt to ${things} is determined by their power rather than their toughness`((affects) =>
    about(affects, { rule: "lethal damage by power" }),
  ),
  phrase`all damage is dealt as though its source had wither`(() =>
    about(all({ types: ["creature"] }), { rule: "damaged as by wither" }),
  ),
  phrase`you may choose not to untap ~ during your untap step`(() => about("self", { rule: "may stay tapped" })),
  phrase`untap ${things} during each other player's untap step`((affects) =>
    about(affects, { rule: "untaps with others" }),
  ),
  phrase`you may have ${things} assign (its|his|her) combat damage ${optional(duration)} as though (it|he|she) weren't blocked`(
    (affects, until) => ({ ...about(affects, { rule: "may assign as unblocked" }), until }),
  ),
  phrase`all creatures able to block ${things} ${optional(duration)} do so`((affects, until) => ({
    ...about(affects, { rule: "all must block" }),
    until,
  })),
  phrase`${optional(counterKind)} counters can't be put on ${things}`((counter, affects) =>
    about(affects, { rule: "can't get counters", counter }),
  ),
  phrase`damage can't be prevented`(() => about(anywhere(), { rule: "unpreventable" })),
  phrase`damage that would be dealt by ${things} can't be prevented`((affects) =>
    about(affects, { rule: "unpreventable" }),
  ),
  phrase`the " legend rule . " doesn't apply ${optional(phrase`to ${things}`((ref) => ref))}`((affects) =>
    about(affects ?? all({ kind: "permanent" }), { rule: "ignores legend rule" }),
  ),
  phrase`${farSubject} ${use("changes")}`((affects, found) => ({ ...found, affects })),
);

const playerSubject = map(mentioning(players), ({ ref }) => ref);

const playerStatement = oneOf<Statement>(
  phrase`${playerSubject} ${use("changes")}`((affects, found) => ({ ...found, affects })),
  phrase`play with ${table({ "the top card of your library": "reveals top card", "your hand": "reveals hand" })} revealed`(
    (shown) => about("you", { rule: shown }),
  ),
  phrase`while voting , you ${table({ "get an additional vote": "extra vote", "may vote an additional time": "may vote again" })}`(
    (name) => about("you", { rule: name }),
  ),
  phrase`no more than ${number} creature(s) can ${table({ attack: "attacker limit", block: "blocker limit" })} each combat`(
    (count, limit) => about("each player", { rule: limit, count }),
  ),
  phrase`no more than ${number} creature(s) can attack ${table({ you: "you", "~": "self" })} each combat`(
    (count, whom) => about("each player", { rule: "attacker limit", count, whom }),
  ),
  phrase`your devotion to each color and each combination of colors is increased by ${number}`((count) =>
    about("you", { rule: "more devotion", count }),
  ),
  phrase`if an opponent would face a villainous choice , they face that choice an additional time`(() =>
    about("each opponent", { rule: "faces choices again" }),
  ),
  phrase`${whose} life total can't change`((who) => about(who, { rule: "life can't change" })),
  phrase`${whose} maximum hand size is equal to ${use("amount")}`((who, set) => about(who, { rule: "hand size", set })),
  phrase`you draw cards from the bottom of your library rather than the top`(() =>
    about("you", { rule: "draws from bottom" }),
  ),
  phrase`if you would lose unspent mana , that mana becomes colorless instead`(() =>
    about("you", { rule: "keeps mana as colorless" }),
  ),
  phrase`${whose} maximum hand size is ${number}`((who, set) => about(who, { rule: "hand size", set })),
  phrase`${whose} maximum hand size is ${flag("reduced")} ${flag("increased")} by ${number}`((who, less, more, by) =>
    less === more ? undefined : about(who, { rule: "hand size", add: less ? -by : by }),
  ),
);

export const statement: Parser<Statement> = oneOf(
  spellStatement,
  limitStatement,
  evasionStatement,
  priceStatement,
  abilityStatement,
  triggerStatement,
  objectStatement,
  playerStatement,
);
