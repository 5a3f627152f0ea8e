/** One clause: a subject, or none, and what it does. */

import type { Amount, Effect, Ref } from "../../cards/index.ts";
import {
  best,
  type Context,
  earlierInSentence,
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
  table,
  words,
} from "../parser/combinators.ts";
import { mention, record, type Scope, type Thing } from "../parser/scope.ts";
import { textOf } from "../parser/tokens.ts";
import { whereX } from "../phrases/amounts.ts";
import { all } from "../phrases/filters.ts";
import { numberOrX } from "../phrases/numbers.ts";
import { field, holds, replaceX, same, substitute } from "../phrases/rewrite.ts";
import { indefinite, objects, players, things } from "../phrases/things.ts";
import { type Effects, fixing, type Instruction, inOrder, who } from "./acting.ts";
import { choices } from "./choices.ts";
import { counters } from "./counters.ts";
import { damage } from "./damage.ts";
import { AN_OPPONENT, keepingSome, piles } from "./dividing.ts";
import { lastingClauses, lastingInstructions, predicate } from "./lasting.ts";
import { looking } from "./looking.ts";
import { mana } from "./mana.ts";
import { enteringSpell } from "./mana-riders.ts";
import { moves } from "./moves.ts";
import { openPayment, paying, payment } from "./payments.ts";
import { pairOf, permanents } from "./permanents.ts";
import { happenings, playerInstructions } from "./players.ts";
import { spelledOutActions } from "./spelled-out.ts";
import { permission, stack } from "./stack.ts";
import { tokens } from "./tokens.ts";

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
    c.scope = { ...c.scope, mentions: c.before.mentions };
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
    lazy(() => objectClause),
    lazy(() => playerClause),
    lastingClauses,
  ),
  (inner, outer) => ({ ...inner, actor: outer.actor }),
)}`((effects) => effects);

const optionally: Instruction = oneOf<Effects>(
  phrase`may ${permission}`((effects) => effects),
  phrase`may ${openPayment}`((effects) => effects),
  phrase`may ${payment}`((cost, c) => {
    const isPaid = c.tokens.slice(c.start, c.end).some(({ word }) => word === "pay" || word === "evidence");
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

const ownAction = table({ "explore(s)": "explore", "connive(s)": "connive", "endure(s)": "endure" });

function doneBySubject<T>(
  build: (subject: Thing, c: Context, value: T) => Effects | undefined,
): (value: T, c: Context) => Effects | undefined {
  return (value, c) => (c.scope.subject ? build(c.scope.subject, c, value) : undefined);
}

/** What an object does. */
const deed: Instruction = oneOf<Effects>(
  damage,
  phrase`fight(s) ${objects}`(
    doneBySubject((subject, _, other: Thing) =>
      subject.plural || other.plural ? undefined : [{ do: "fight", what: subject.ref, with: other.ref }],
    ),
  ),
  map(
    words("fight each other"),
    doneBySubject((subject, c) => {
      const pair = pairOf(c, subject);
      return pair && [{ do: "fight", ...pair }];
    }),
  ),
  map(
    words("phase(s) out"),
    doneBySubject((subject, c) => fixing(c, subject, (what) => ({ do: "phase out", what }))),
  ),
  phrase`${ownAction} ${optional(numberOrX)}`((action, amount: Amount | undefined, c) => {
    const isWellFormed = action === "connive" || (action === "endure") === (amount !== undefined);
    return c.scope.subject && isWellFormed ? [{ do: "action", action, what: c.scope.subject.ref, amount }] : undefined;
  }),
);

/** "It deals" means the source that has just dealt damage, or a spell that the sentence has just named. */
const sameSource = phrase`it`((c) => {
  const verb = c.tokens[c.tokens[c.end]?.word === "also" ? c.end + 1 : c.end];
  if (!/^deals?$/.test(verb?.word ?? "")) return undefined;
  const latest = c.scope.mentions.at(-1);
  return c.scope.done.dealing ?? (latest?.ref === "self" && earlierInSentence(c).includes("~") ? latest : undefined);
});

/** "A creature dealt damage this way" is any that was. */
const anyDoneTo = map(indefinite, (filter, c): Thing | undefined =>
  filter.is && c.tokens[c.end - 1]?.word === "way"
    ? { ref: all(filter), sort: "object", plural: true, filter }
    : undefined,
);

const subject: Parser<Thing> = map(oneOf(sameSource, things, anyDoneTo), (thing, c) => {
  c.scope = record(c.scope, "subject", thing);
  return thing;
});

const withSubject = (scope: Scope): Scope => ({ ...scope, subject: scope.done.subject });
const asTopic = (scope: Scope): Scope => {
  const topic = scope.done.subject;
  return topic && scope.mentions.at(-1) !== topic ? mention({ ...scope, subject: undefined }, topic) : scope;
};

/** In "each creature deals damage to its controller", each does so for itself. */
const eachInTurn: Instruction = map(
  scoped(
    (scope) => {
      const one: Thing = { ...scope.done.subject, ref: "each", sort: "object", plural: false };
      return mention({ ...scope, subject: one }, one);
    },
    damage,
    (inner, outer) => ({ ...inner, mentions: outer.mentions, done: outer.done, thatMuch: undefined }),
  ),
  (effects, c) => {
    const { subject } = c.before.done;
    const [effect] = effects;
    if (!subject?.plural || effect?.do !== "damage" || effect.also) return undefined;
    if (!holds(effect.to, "each")) {
      const amount = substitute(effect.amount, "each", "affected");
      const isOwn =
        amount !== "divided" &&
        holds(amount, "affected") &&
        !/ to .* equal to /.test(textOf(c.tokens.slice(c.start, c.end)));
      return isOwn ? [{ ...effect, from: subject.ref, amount }] : undefined;
    }
    // Inside the amount "each" would be the recipient, so the source's own number is noted first.
    const amount: Amount = { amount: "saved", name: `${saveName(c)}n` };
    if (effect.amount === "divided" || c.before.mentions.some(({ ref }) => ref === "each")) return undefined;
    return [
      {
        do: "for each",
        of: subject.ref,
        together: true,
        effects: [
          { do: "note", amount: effect.amount, as: `${saveName(c)}n` },
          { ...effect, amount },
        ],
      },
    ];
  },
);

const said: Instruction = oneOf(scoped(withSubject, deed), eachInTurn, scoped(asTopic, predicate));

const objectClause: Instruction = phrase`${subject} [each|also|both] ${best(many(said, "and|, and|, then|,"))}`(
  (thing, parts) => {
    const effects = parts.flat();
    const isDeed = effects.some((effect) => effect.do !== "apply" && effect.do !== "select");
    if (thing.sort !== "object" && isDeed) return undefined;
    // In "gets +1/+1 and gains flying until end of turn" the duration is for both, so both must be one predicate.
    const lasting = effects.filter((effect) => effect.do === "apply");
    return lasting.length > 1 && lasting.some(({ until }) => until === "forever") ? undefined : effects;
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
