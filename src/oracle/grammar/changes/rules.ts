/** Rules about an object or player, outside combat. */

import type { Change, Filter, RuleChange } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { list, map, oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { anyOf, merge } from "../../terms/filters.ts";
import type { Predicate } from "../../tree/meanings.ts";
import { adjective } from "../nouns/description.ts";
import { counterKind, manaCost, number } from "../nouns/numbers.ts";
import { color } from "../nouns/type-words.ts";
import { rule } from "./subject.ts";

function only(change: RuleChange): Predicate {
  return { changes: [rule(change)] };
}

const qualities = map(list(adjective, "or"), anyOf);
const theirs = table<Filter>({ "your opponents control": { controller: "each opponent" } });

const targeter = oneOf<Filter>(
  phrase`spells or abilities ${optional(theirs)}`((whose) => whose ?? {}),
  map(use("description"), ({ filter, plural }) =>
    plural && (filter.kind === "spell" || filter.kind === "ability") ? filter : undefined,
  ),
  phrase`${qualities} spells ${optional(theirs)} or abilities from ${qualities} sources ${optional(theirs)}`(
    (spells, whose, sources, again) =>
      same(whose, again)
        ? merge(anyOf([merge({ kind: "spell" }, spells), { kind: "ability", source: sources }]), whose)
        : undefined,
  ),
);

/** What follows "can't" for an object. */
export const objectBan: Parser<Predicate> = oneOf<Predicate>(
  table({
    "be regenerated": only({ rule: "can't be regenerated" }),
    "be sacrificed": only({ rule: "can't be sacrificed" }),
    "be equipped": only({ rule: "can't be host", to: { subtypes: ["Equipment"] } }),
    "be enchanted by other auras": only({ rule: "can't be host", to: { subtypes: ["Aura"], other: true } }),
    "be turned face up": only({ rule: "can't be turned face up" }),
    "become suspected": only({ rule: "can't become suspected" }),
    transform: only({ rule: "can't transform" }),
    "crew vehicles": only({ rule: "can't crew" }),
    "be beamed up": only({ rule: "can't be beamed up" }),
    "be countered": only({ rule: "can't be countered" }),
    "be copied": only({ rule: "can't be copied" }),
    "be cast": only({ rule: "can't be cast" }),
    "enter the battlefield": only({ rule: "can't enter" }),
  }),
  phrase`be countered by ${targeter}`((by) => only({ rule: "can't be countered", by })),
  phrase`be the target(s) of ${targeter}`((by) => only({ rule: "can't be targeted", by })),
  phrase`have more than ${number} ${counterKind} counters on it`((max, counter) =>
    only({ rule: "counter limit", counter, max }),
  ),
  phrase`have ${optional(counterKind)} counters put on (it|them)`((counter) =>
    only({ rule: "can't get counters", counter }),
  ),
);

export const exceptMana: Parser<true | undefined> = optional(table({ "unless they're mana abilities": true }));

export const priceChange: Parser<{ readonly rule: "costs more" | "costs less"; readonly mana: string }> =
  phrase`cost(s) ${manaCost} ${table({ more: "costs more", less: "costs less" })} to cast`((mana, rule) => ({
    rule,
    mana,
  }));

const THEIR_UNTAP = "(its controller's|their controller's|their controllers')";

export const objectRule: Parser<Predicate> = oneOf<Predicate>(
  phrase`(doesn't|don't) untap during ${table({ your: true, [THEIR_UNTAP]: false })} ${table({ "untap step(s)": false, "next untap step(s)": true })}`(
    (yours, next, c) => {
      if (yours && next) return { ...only({ rule: "doesn't untap for you" }), until: "your next untap step" };
      const subject = c.topic;
      const isYours = subject?.ref === "self" || subject?.filter?.controller === "you";
      if (yours && !isYours) return undefined;
      return { ...only({ rule: "doesn't untap" }), until: next ? "next untap step" : undefined };
    },
  ),
  phrase`${table({ "crews vehicles": { only: "crew" }, "saddles mounts and crews vehicles": {} })} ${oneOf<
    number | "toughness"
  >(
    phrase`as though its power were ${number} greater`((more) => more),
    table({ "using its toughness rather than its power": "toughness" }),
  )}`((what, add) => only({ rule: "crew power", add, ...what })),
  phrase`can boast twice during each of your turns rather than once`(() => only({ rule: "boasts twice" })),
  phrase`cost(s) an additional ${number} life to cast`((amount, c) =>
    c.topic?.filter?.kind === "spell"
      ? only({ rule: "additional cost", cost: { actions: [{ do: "pay life", amount }] } })
      : undefined,
  ),
  phrase`${priceChange} . this effect reduces only the amount of colored mana you pay`((price, { topic }) =>
    topic?.filter?.kind === "spell" && price.rule === "costs less" ? only({ ...price, coloredOnly: true }) : undefined,
  ),
  phrase`${priceChange} ${optional(phrase`for each ${use("each")}`((amount) => amount))}`((price, times, c) => {
    const subject = c.topic;
    const isSpell = subject?.ref === "self" || subject?.filter?.kind === "spell";
    // "{X} less" is one generic mana, X times.
    const change = price.mana === "{X}" ? { ...price, mana: "{1}", times: "X" as const } : { ...price, times };
    return isSpell && !(times && price.mana === "{X}") ? only(change) : undefined;
  }),
);

/** What follows "can't" for a player. */
export const playerBan: Parser<Predicate> = oneOf<Predicate>(
  table({
    "gain life": only({ rule: "can't gain life" }),
    "lose life": only({ rule: "can't lose life" }),
    "cast additional spells": only({ rule: "spell limit", count: 0 }),
    "lose the game": only({ rule: "can't lose" }),
    "win the game": only({ rule: "can't win" }),
    "play lands": only({ rule: "can't play lands" }),
    "search libraries": only({ rule: "can't search" }),
    "draw cards": only({ rule: "draw limit", count: 0 }),
  }),
  phrase`block with more than ${number} creature(s)`((count) => only({ rule: "blocker limit", count })),
  phrase`draw more than ${number} card(s) each turn`((count) => only({ rule: "draw limit", count })),
  phrase`cast more than ${number} ${use("description")} each turn`((count, { filter }) =>
    filter.kind === "spell" ? only({ rule: "spell limit", count, spells: filter }) : undefined,
  ),
  phrase`untap more than ${number} ${use("description")} during (your|their) untap step(s)`((count, { filter }) =>
    only({ rule: "untap limit", count, what: filter }),
  ),
  phrase`get ${optional(counterKind)} counters`((counter) => only({ rule: "can't get counters", counter })),
);

const extraLands = oneOf(
  table({ "an additional land": 1 }),
  phrase`[up to] ${number} additional lands`((count) => count),
);

export const playerRule: Parser<Predicate> = oneOf<Predicate>(
  table({
    "(don't|doesn't) lose the game for having 0 or less life": only({ rule: "survives without life" }),
    "(has|have) no maximum hand size": only({ rule: "hand size", set: "unlimited" }),
    "may spend mana as though it were mana of any color": only({ rule: "spends mana as any color" }),
    "reveal(s) each card (you|they) draw": only({ rule: "reveals draws" }),
    "may look at the top card of your library any time": only({ rule: "sees top card" }),
    "play(s) with the top card of their (library|libraries) revealed": only({ rule: "reveals top card" }),
    "play(s) with their hand(s) revealed": only({ rule: "reveals hand" }),
  }),
  phrase`may look at an additional ${number} cards each time you surveil`((count) =>
    only({ rule: "deeper surveil", count }),
  ),
  phrase`may play ${extraLands} ${table({ "(on|during) each of (your|their) turns": false, "this turn": true })}`(
    (count, once) => ({ ...only({ rule: "extra lands", count }), until: once ? "end of turn" : undefined }),
  ),
  phrase`(don't|doesn't) lose unspent ${optional(color)} mana as steps and phases end`((type) =>
    only({ rule: "keeps mana", type }),
  ),
);

const SPELL_RULES: readonly RuleChange["rule"][] = [
  ...(["can't be cast", "can't be countered", "as though flash", "sorcery timing only"] as const),
  ...(["costs more", "costs less", "costs at least", "alternative cost"] as const),
  "can't be copied",
];

export function isSpellRule(change: Change): boolean {
  return change.change === "rule" && SPELL_RULES.includes(change.rule);
}
