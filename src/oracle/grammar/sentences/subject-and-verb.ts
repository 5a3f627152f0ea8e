/** One clause: a subject, or none, and what it does. */

import type { Amount, Effect, Ref } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { mention, record, type Scope, type Thing } from "../../binding/discourse.ts";
import {
  best,
  type Context,
  hasWord,
  lazy,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  saveName,
  scoped,
  series,
} from "../../parser/combinators.ts";
import { field, holds, replaceX } from "../../terms/search.ts";
import { textOf } from "../../words/tokens.ts";
import { whereX } from "../nouns/amounts.ts";
import { players } from "../nouns/things.ts";
import { choices } from "../verbs/choices.ts";
import { counters } from "../verbs/counters.ts";
import { type Effects, type Instruction, inOrder, who } from "../verbs/deeds.ts";
import { AN_OPPONENT, keepingSome, piles } from "../verbs/dividing.ts";
import { lastingClauses, lastingInstructions } from "../verbs/lasting.ts";
import { looking } from "../verbs/looking.ts";
import { mana } from "../verbs/mana.ts";
import { enteringSpell } from "../verbs/mana-riders.ts";
import { moves } from "../verbs/moves.ts";
import { openPayment, paying, payment } from "../verbs/payments.ts";
import { permanents } from "../verbs/permanents.ts";
import { happenings, playerInstructions } from "../verbs/players.ts";
import { spelledOutActions } from "../verbs/spelled-out.ts";
import { permission, stack } from "../verbs/stack.ts";
import { tokens } from "../verbs/tokens.ts";
import { objectClause } from "./object-as-subject.ts";

const ACTOR: Thing = { ref: "actor", sort: "player" };

/** What a player does. The words are the same as a command, but for the verb's ending. */
const anyVerb: Instruction = oneOf(
  moves,
  looking,
  permanents,
  counters,
  playerInstructions,
  mana,
  tokens,
  stack,
  lastingInstructions,
  keepingSome,
  spelledOutActions,
  choices,
);

/** "Draws", not "draw". Only the ending tells who acts in "target player discards a card, then draw a card". */
function hasEnding(c: Context, at = c.start): boolean {
  return /[^s]s$/.test(c.tokens[at]?.word ?? "");
}

const verb: Instruction = map(anyVerb, (effects, c) => (hasEnding(c) ? undefined : effects));
const inflected: Instruction = map(anyVerb, (effects, c) => (hasEnding(c) ? effects : undefined));

const JOINS = ", then|and|, and|,|and then|, and then|then";

const verbs: Instruction = best(map(many(verb, JOINS), inOrder));

/** One thing or another, as the player picks. */
function either(option: Instruction): Instruction {
  return map(series(option, "or"), (options, c) => {
    // Each option saves under a name of its own, so later words can't speak of what was done.
    c.scope = { ...c.scope, mentions: c.before.mentions, done: c.before.done, thatMuch: c.before.thatMuch };
    return [{ do: "either", ...who(c), options: options.map((effects) => alone(c, effects)) }];
  });
}

const alternatives = either(verb);

/** Several players are each asked, and then each acts alone as "actor". */
function alone<T>(c: Context, effects: T): T {
  const { actor } = c.scope;
  if (!actor?.plural) return effects;
  const own = (effect: unknown): unknown =>
    same(field(effect, "who"), actor.ref) ? { ...(effect as Effect), who: "actor" } : effect;
  if (Array.isArray(effects)) return effects.map(own) as T;
  const { actions, oneOf: options } = effects as { actions?: unknown[]; oneOf?: unknown[] };
  return { ...effects, actions: actions?.map(own), oneOf: options?.map((cost) => alone(c, cost)) };
}

/** "Have" hands the action to another subject. */
const caused: Instruction = phrase`have ${scoped(
  (scope) => ({ ...scope, actor: undefined }),
  oneOf(
    objectClause,
    lazy(() => playerClause),
    lastingClauses,
  ),
  (inner, outer) => ({ ...inner, actor: outer.actor }),
)}`((effects) => effects);

const optionally: Instruction = oneOf<Effects>(
  phrase`may ${permission}`((effects) => effects),
  phrase`may ${openPayment}`((effects) => effects),
  phrase`may ${payment}`((cost, c) => {
    const isPaid = hasWord(c, "pay", "evidence", "waterbend");
    const isOpen = (holds(cost, "X") || JSON.stringify(cost).includes("{X}")) && c.tokens[c.end + 1]?.word !== "where";
    return isPaid && !isOpen ? [{ do: "pay", ...who(c), cost: alone(c, cost) }] : undefined;
  }),
  phrase`may ${oneOf(verbs, alternatives, caused)}`((effects, c) => [
    { do: "may", ...who(c), effects: alone(c, effects) },
  ]),
);

const actor: Parser<Thing> = map(players, (thing, c) => {
  const scope: Scope = { ...c.scope, actor: thing.ref === "you" ? undefined : thing };
  c.scope = thing.plural ? mention(scope, ACTOR) : scope;
  return thing;
});

/** Once the clause is over, what each of several players acted on is one group. */
function leaveActor(c: Context): void {
  const whole = (thing: Thing): Thing[] => {
    if (!holds(thing.ref, "actor")) return [thing];
    const saved = field(field(thing.ref, "filter"), "is") as Ref | undefined;
    return saved ? [{ ...thing, ref: saved, plural: true }] : [];
  };
  const { actor, mentions, thatMuch } = c.scope;
  if (!actor) return;
  const name = c.scope.done.lost === c.before.done.lost ? undefined : field(c.scope.done.lost?.ref, "name");
  const total: Amount | undefined = typeof name === "string" ? { amount: "saved", name } : undefined;
  const kept = actor.plural
    ? { mentions: mentions.flatMap(whole), thatMuch: holds(thatMuch, "actor") ? undefined : (thatMuch ?? total) }
    : {};
  c.scope = record({ ...c.scope, ...kept, actor: c.before.actor }, "actor", actor);
}

function inTurn(deed: Instruction): Instruction {
  return map(many(deed, JOINS), inOrder);
}

/** "discards a card unless they pay {1}". */
const avoidable: Instruction = phrase`${inflected} unless (they|that player) ${payment}`((effects, cost, c) =>
  c.scope.actor?.plural || c.tokens[c.start - 1]?.word === "then"
    ? [{ do: "pay", ...who(c), cost: alone(c, cost), otherwise: alone(c, effects) }]
    : undefined,
);

export const doings: Instruction = best(
  oneOf(
    inTurn(oneOf(inflected, avoidable, optionally, either(inflected))),
    inTurn(oneOf(verb, optionally, alternatives)),
  ),
);

const anOpponent = phrase`an opponent`((c) => {
  const picked: Thing = { ref: { ref: "saved", name: saveName(c) }, sort: "player" };
  c.scope = mention({ ...c.scope, actor: picked }, picked);
  return saveName(c);
});

const playerClause: Instruction = oneOf<Effects>(
  phrase`${anOpponent} ${doings}`((as, effects, c) => {
    leaveActor(c);
    return [{ do: "select", what: AN_OPPONENT, as }, ...effects];
  }),
  phrase`${actor} [each|also] ${doings} ${optional(whereX)}`((_, effects, x, c) => {
    leaveActor(c);
    if (x === undefined) return effects;
    return holds(x, "actor") ? replaceX(effects, x) : undefined;
  }),
);

/** "unless its controller pays {2}". */
export const unlessPaid: Parser<(effects: Effects) => Effects> = phrase`unless ${actor} ${payment}`(
  (payer, cost, c) => {
    const payee = who(c);
    leaveActor(c);
    return payer.plural ? undefined : (otherwise: Effects): Effects => [{ do: "pay", ...payee, cost, otherwise }];
  },
);

export const clause: Instruction = scoped(
  (scope) => (scope.subject ? { ...scope, subject: undefined } : scope),
  oneOf(
    phrase`[also] ${verb}`((effects) => effects),
    alternatives,
    piles,
    playerClause,
    objectClause,
    lastingClauses,
    happenings,
    phrase`${paying} or ${verb}`((cost, otherwise, c): Effects | undefined =>
      c.scope.actor || cost.mana ? undefined : [{ do: "pay", cost, otherwise }],
    ),
    enteringSpell,
    // No one has to make the mana for it (118.3c), so it is a choice with a consequence.
    phrase`${paying}`((cost, c): Effects | undefined =>
      cost.mana && textOf(c.tokens.slice(c.end, c.end + 4)) === ". If you don't" ? [{ do: "pay", cost }] : undefined,
    ),
  ),
);
