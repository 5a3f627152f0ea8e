/** What happens instead. */

import type { Amount, Effect, EventKind, EventPattern, Modification } from "../../../../cards/index.ts";
import {
  among,
  flag,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  table,
  use,
  words,
} from "../../../parser/combinators.ts";
import { negative } from "../../../terms/amounts.ts";
import { all } from "../../../terms/filters.ts";
import { doesAny, usesAmount } from "../../../terms/search.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { cue, withCues } from "../../nodes.ts";
import { count, whereX } from "../../nouns/amounts.ts";
import { counterKind, manaType, number, numberOrX } from "../../nouns/numbers.ts";
import { objects, things } from "../../nouns/things.ts";
import { plainToken } from "../../verbs/tokens.ts";

export interface Replaced {
  readonly with: readonly Modification[];
  readonly optional?: true | undefined;
  /** Whether the words suit the event. */
  readonly suits: (on: EventPattern) => boolean;
}

function to(event: EventKind, ...mods: readonly Modification[]): Replaced {
  return { with: mods, suits: (on) => on.event === event };
}

const ownName = cue("own name", words("~"));
const IT = oneOf(words("it|that (card|creature|permanent|spell)|them"), ownName);

const destination = oneOf<readonly Modification[]>(
  phrase`exile ${IT}`(() => [{ mod: "zone", to: "exile" }]),
  phrase`exile ${IT} with ${count} ${counterKind} counter(s) on it`((_, amount, counter) => [
    { mod: "zone", to: "exile" },
    { mod: "counters", counter, amount },
  ]),
  phrase`(put|return) ${IT} ${table<Modification>({
    "on top of its owner's library": { mod: "zone", to: "library" },
    "on the bottom of its owner's library": { mod: "zone", to: "library", position: "bottom" },
    "(to|into) its owner's hand": { mod: "zone", to: "hand" },
  })}`((_, mod) => [mod]),
  phrase`${optional(phrase`reveal ${ownName} and`(() => true))} shuffle ${IT} into its owner's library`((reveals) => [
    ...(reveals ? [{ mod: "first", effects: [{ do: "reveal", what: "self" }] } as const] : []),
    { mod: "zone", to: "library", position: "shuffled" },
  ]),
);

const factor = oneOf(
  table({ "twice|double": 2, triple: 3 }),
  phrase`${number} times`((times) => times),
);

/** "twice that much", "that many plus one". */
const changed = oneOf<Modification>(
  phrase`${factor} (that much|that many|as much)`((amount) => ({ mod: "multiply", amount })),
  phrase`that (much|many) ${offset()}`((mod) => mod),
);

function offset(): Parser<Modification> {
  return phrase`${flag("plus")} ${flag("minus")} [an amount of damage equal to] ${use("amount")}`(
    (plus, minus, amount) => (plus === minus ? undefined : { mod: "add", amount: plus ? amount : negative(amount) }),
  );
}

/** An amount of something: "twice that much life", "that much damage plus 2". */
function amountOf(noun: string): Parser<Modification> {
  return oneOf<Modification>(
    phrase`${changed} ${words(noun)}`((mod) => mod),
    phrase`that (much|many) ${words(noun)} ${offset()}`((_, mod) => mod),
  );
}

const SAME_RECIPIENT = words(
  "[to that (permanent or player|player or permanent|creature or player|player|creature|permanent)|to it]",
);
const DEALER = words("it|that (source|creature|spell)");
const PLAYER = words("[you|they|that player]");
const RECIPIENT = words("on (it|~|that (creature|permanent|permanent or player))");

const damageAmount = oneOf<Modification>(
  amountOf("damage"),
  phrase`half that damage , rounded ${among("up", "down")} ,`((round) => ({
    mod: "set",
    amount: { amount: "half", of: "event amount", round },
  })),
  phrase`${factor} that damage`((amount) => ({ mod: "multiply", amount })),
  phrase`${numberOrX} damage`((amount) => ({ mod: "set", amount })),
);

const counterNoun = oneOf<{ readonly counter?: string }>(
  phrase`(of those counters|of each of those kinds of counters)`(() => ({})),
  phrase`${counterKind} counters`((counter) => ({ counter })),
);

function counted(mod: Modification, { counter }: { readonly counter?: string }): Replaced {
  return { with: [mod], suits: (on) => on.event === "add counters" && (!counter || counter === on.counter) };
}

const otherTokens = oneOf<Modification>(
  phrase`those tokens plus ${table<Amount>({ "(a|an) [additional]": 1, "that many": "event amount" })} ${plainToken}`(
    (count, token) => ({ mod: "tokens", tokens: [token], count }),
  ),
  phrase`that many ${plainToken}`((token) => ({
    mod: "tokens",
    tokens: [token],
    count: "event amount",
    instead: true,
  })),
);

const modified: Parser<Replaced> = oneOf<Replaced>(
  map(withCues(destination), ({ value: mods, cues }): Replaced => {
    const namesSelf = cues.includes("own name");
    return { with: mods, suits: (on) => on.event === "move" && (!namesSelf || on.object?.is === "self") };
  }),
  phrase`${destination} and ${use("clauses")}`((mods, effects) => to("move", ...mods, { mod: "then", effects })),
  phrase`it enters under your control`(() => ({
    with: [{ mod: "controller", to: "you" }],
    suits: (on) => on.to === "battlefield",
  })),
  phrase`${PLAYER} gain(s) ${amountOf("life")}`((_, mod) => to("gain life", mod)),
  phrase`${PLAYER} gain(s) no life`(() => to("gain life", { mod: "instead", effects: [] })),
  phrase`${PLAYER} lose(s) ${amountOf("life")}`((_, mod) => to("lose life", mod)),
  phrase`${PLAYER} draw(s) ${amountOf("cards")}`((_, mod) => ({
    with: [mod],
    suits: (on) => on.name === "draw cards",
  })),
  phrase`${PLAYER} mill(s) ${amountOf("cards")}`((_, mod) => to("mill", mod)),
  phrase`${PLAYER} skip(s) that draw ${optional(phrase`and ${use("clauses")}`((effects) => effects))}`(
    (_, effects = []) => to("draw", { mod: "instead", effects }),
  ),
  phrase`you may skip that draw`(() => ({ ...to("draw", { mod: "instead", effects: [] }), optional: true })),
  phrase`create ${otherTokens}`((mod) => to("create", mod)),
  phrase`${otherTokens} are created`((mod) => to("create", mod)),
  phrase`you get ${changed} {e}`((mod) => counted(mod, { counter: "energy" })),
  phrase`(you get|they get) ${changed} ${counterNoun}`((mod, kind) => counted(mod, kind)),
  phrase`that many ${counterNoun} ${offset()} are put ${RECIPIENT}`((kind, mod) => counted(mod, kind)),
  phrase`${DEALER} deals ${damageAmount} ${SAME_RECIPIENT}`((_, mod) => to("damage", mod)),
  phrase`(that damage is dealt|it deals that damage|that source deals that damage) to ${things}`(({ ref, plural }) =>
    plural ? undefined : to("damage", { mod: "recipient", to: ref }),
  ),
  phrase`(it creates|create|you create) ${changed} of those tokens`((mod) => to("create", mod)),
  phrase`${changed} of those tokens are created`((mod) => to("create", mod)),
  phrase`${changed} ${counterNoun} are put ${RECIPIENT}`((mod, kind) => counted(mod, kind)),
  phrase`(it puts|put|you put) ${changed} ${counterNoun} ${RECIPIENT}`((mod, kind) => counted(mod, kind)),
  phrase`(it|that land|that permanent) produces ${changed} of that mana`((mod) => to("mana", mod)),
);

/** Events that a new event of the same kind can't stand in for: it would lose what was known of the first. */
const REMADE: Partial<Record<EventKind, Effect["do"]>> = {
  damage: "damage",
  create: "create",
  "add counters": "add counters",
  mana: "add mana",
  move: "move",
};

function doneInstead(effects: readonly Effect[]): Replaced | undefined {
  const [first, ...rest] = effects;
  const suits = (on: EventPattern): boolean =>
    !doesAny(effects, REMADE[on.event]) && (on.event !== "damage" || usesAmount("effects", effects, "event amount"));
  if (first?.do !== "may") return { with: [{ mod: "instead", effects }], suits };
  if (rest.length > 0 || first.then || first.otherwise || (first.who ?? "you") !== "you") return undefined;
  return { with: [{ mod: "instead", effects: first.effects }], optional: true, suits };
}

const replaced = oneOf<Replaced>(modified, map(use("clauses"), doneInstead));

const produced = oneOf<Modification & { readonly mod: "mana" }>(
  map(manaType, (type) => ({ mod: "mana", type })),
  table({
    "colorless mana": { mod: "mana", type: "C" },
    "mana of the chosen color": { mod: "mana", type: "chosen color" },
    "one mana of a color of your choice|mana of a color of your choice": { mod: "mana", type: "any color" },
  }),
);

/** "{B} instead of any other type and amount". */
export const otherMana: Parser<Modification> = phrase`${produced} instead of any other ${table({
  type: {},
  "type and amount": { one: true },
  color: { coloredOnly: true },
})}`((mod, extent) => ({ ...mod, ...extent }));

const prevention = oneOf<Modification & { readonly mod: "prevent" }>(
  phrase`prevent that damage`(() => ({ mod: "prevent" })),
  phrase`prevent ${numberOrX} of that damage`((amount) => ({ mod: "prevent", amount })),
  phrase`prevent x of that damage ${whereX}`((amount) => ({ mod: "prevent", amount })),
  phrase`prevent half that damage, rounded ${table({ up: "up", down: "down" })}`((round) => ({
    mod: "prevent",
    amount: { amount: "half", of: "event amount", round },
  })),
  phrase`prevent all but ${number} of that damage`((kept) => ({
    mod: "prevent",
    amount: { amount: "sum", of: ["event amount", -kept] },
  })),
);

function byAmountPrevented(effects: Effects): Effects | undefined {
  return effects.every((one) => usesAmount("effect", one, "event amount")) ? effects : undefined;
}

/**
 * A prevention effect's additional effect. It happens separately for each source, so it must depend on the amount
 * prevented.
 */
export const rider: Parser<readonly Effect[]> = oneOf<readonly Effect[]>(
  phrase`. you gain life equal to the damage prevented this way`(() => [{ do: "gain life", amount: "event amount" }]),
  phrase`. put a ${counterKind} counter on ${objects} for each 1 damage prevented this way`((counter, { ref }) => [
    { do: "add counters", on: ref, counter, amount: "event amount" },
  ]),
  phrase`. for each 1 damage prevented this way, put a ${counterKind} counter on ${objects}`((counter, { ref }) => [
    { do: "add counters", on: ref, counter, amount: "event amount" },
  ]),
  phrase`. for each 1 damage prevented this way, ${use("clauses")}`(([effect, other]) =>
    effect?.do === "create" && !effect.count && !other ? [{ ...effect, count: "event amount" }] : undefined,
  ),
  phrase`. exile a card from your graveyard for each 1 damage prevented this way`(() => [
    {
      do: "move",
      what: { ref: "chosen", from: all({ kind: "card", zone: "graveyard", owner: "you" }), count: "event amount" },
      to: "exile",
    },
  ]),
  phrase`. if damage is prevented this way, ${use("clauses")}`(byAmountPrevented),
);

export const outcome: Parser<Replaced> = oneOf<Replaced>(
  phrase`${replaced} instead [of putting it anywhere else]`((found) => found),
  phrase`instead ${replaced}`((found) => found),
  phrase`you may instead ${use("clauses")}`((effects) => doneInstead([{ do: "may", effects }])),
  phrase`prevent that damage . remove a ${counterKind} counter from ~`((counter) =>
    to("damage", { mod: "prevent", once: true, then: [{ do: "remove counters", on: "self", counter, amount: 1 }] }),
  ),
  phrase`(it|that land) produces ${otherMana}`((mod) => to("mana", mod)),
  phrase`${prevention} ${optional(rider)}`((mod, then) => to("damage", { ...mod, then })),
  phrase`${prevention} ${phrase`and ${use("clauses")}`(byAmountPrevented)}`((mod, then) =>
    to("damage", { ...mod, then, countsUnprevented: true }),
  ),
);
