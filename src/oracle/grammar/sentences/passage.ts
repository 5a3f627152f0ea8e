/** A run of sentences. */

import type { Condition, DieRow, TargetSpec } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { withArrivals } from "../../binding/arrivals.ts";
import { mention, type Scope, type Thing } from "../../binding/discourse.ts";
import { asWhole } from "../../binding/finished-passage.ts";
import { EMPTY, join, type Outcome, type Sentence, type Topics, told } from "../../binding/reach.ts";
import {
  type Context,
  fold,
  hasWord,
  lazy,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  scoped,
  table,
  token,
} from "../../parser/combinators.ts";
import { contains, field, holds, nameRead, replaceX } from "../../terms/search.ts";
import { textOf } from "../../words/tokens.ts";
import { asksIfCard } from "../conditions/objects.ts";
import { count } from "../nouns/amounts.ts";
import { number } from "../nouns/numbers.ts";
import { isSpell } from "../nouns/pronouns.ts";
import { inPassing } from "../nouns/qualifiers.ts";
import type { Effects, Instruction } from "../verbs/deeds.ts";
import { amendment } from "./amendments.ts";
import { ownBody } from "./delayed.ts";
import { clauses, condition, gateTargets, withoutCreated } from "./joined-clauses.ts";
import { doings } from "./subject-and-verb.ts";

const success = table<Outcome>({ "if (you|they) do|if (that|the) player does": "did", "if you win the flip": "won" });

const failure = table<Outcome>({
  "if (you|they) don't|if (that|the) player doesn't": "didn't",
  "if (you|they|that player|the player) can't": "couldn't",
  "if you lose the flip": "lost",
  otherwise: "otherwise",
  "if (it doesn't|it isn't|it's not)": "denied",
});

/** It must speak of the very players who were asked. */
const eachOutcome =
  phrase`[for] each ${table({ player: "player", opponent: "opponent" })} who ${table<Outcome>({ does: "did", "doesn't": "didn't" })}`(
    (noun, outcome, { tokens, start }) => {
      const asked = tokens.findLast(
        ({ word }, at) => at < start && /^(player|opponent)$/.test(word) && tokens[at - 1]?.word === "each",
      );
      return asked?.word === noun ? outcome : undefined;
    },
  );

const ASKED: Thing = { ref: "actor", sort: "player" };
const asEachAsked = (scope: Scope): Scope =>
  mention({ ...scope, mentions: scope.mentions.filter(({ ref }) => typeof ref === "string") }, ASKED);
const afterAsked = (inner: Scope): Scope => ({ ...inner, mentions: [], actor: undefined, thatMuch: undefined });
const actorDoings = scoped((scope) => ({ ...scope, actor: ASKED }), doings);

const replacing = oneOf<Effects>(
  phrase`instead ${clauses}`((effects) => effects),
  phrase`${clauses} instead`((effects) => effects),
);

/** A version with targets of its own is announced in place of the other, so a cost must decide which (601.2c). */
function selfReplacement(c: Context, condition: Condition, effects: Effects): Sentence | undefined {
  const old = c.before.targets.length;
  if (c.scope.targets.length === old) return { joins: "instead", condition, effects };
  const isPaid =
    condition.test === "matches" && condition.what === "self" && Object.keys(condition.filter).join() === "paid";
  const isOneSentence = c.tokens
    .slice(0, c.start - 1)
    .every(({ word }) => word !== "." && word !== ":" && word !== "•");
  if (
    !isPaid ||
    !isOneSentence ||
    !isSpell(c.scope) ||
    contains(effects, (part) => (field(part, "index") as number) < old)
  )
    return undefined;
  const targets = c.scope.targets.map(
    (spec, index): TargetSpec => ({ ...spec, if: index < old ? { test: "not", of: condition } : condition }),
  );
  c.scope = { ...c.scope, targets, mentions: [], done: {} };
  return { joins: "instead", condition, effects };
}

function forking(parser: Instruction): Instruction {
  return scoped((scope) => ({ ...scope, fork: scope }), parser);
}

/** The other branch didn't happen, so what it made or moved can't be spoken of. */
function otherBranch(scope: Scope): Scope {
  const { fork } = scope;
  if (!fork) return scope;
  const targets = scope.mentions
    .slice(fork.mentions.length)
    .filter(({ ref }) => typeof ref === "string" || field(ref, "ref") === "target");
  return { ...scope, mentions: [...fork.mentions, ...targets], done: fork.done, thatMuch: fork.thatMuch };
}

const consequence: Instruction = oneOf<Effects>(
  clauses,
  phrase`if ${condition} , ${clauses}`((condition, then) => [{ do: "if", condition, then }]),
);

/** "If it's a land card" is never about a token that has just been made. */
const premise = oneOf(
  condition,
  map(scoped(withoutCreated, condition), (found, c) => (c.scope.done.created && asksIfCard(found) ? found : undefined)),
);

const sentence: Parser<Sentence> = oneOf<Sentence>(
  map(amendment, (amend, c) => {
    c.scope = { ...c.scope, token: undefined };
    return { joins: "amending", amend };
  }),
  phrase`${success} , ${forking(consequence)}`((joins, effects) => ({ joins, effects })),
  phrase`${failure} , ${scoped(otherBranch, consequence)}`((joins, effects) => ({ joins, effects })),
  phrase`${eachOutcome} ${scoped(
    asEachAsked,
    oneOf(
      phrase`, ${clauses}`((effects) => effects),
      actorDoings,
    ),
    afterAsked,
  )}`((joins, effects) => ({ joins, effects, severally: true })),
  phrase`repeat the following process ${count} times . ${lazy(() => paragraph)}`((times, effects) => ({
    joins: "after",
    effects: [{ do: "repeat", times, effects }],
  })),
  phrase`when you do , ${lazy(() => paragraph)}`((effects, c) => {
    const { first, body } = ownBody(c, effects);
    const reflexive: Effects = [{ do: "reflexive", body }];
    const [test, other] = body.effects;
    if (c.tokens[c.start + 4]?.word !== "if") return { joins: "did", first, effects: reflexive };
    // 603.4: it doesn't trigger unless the condition holds.
    const isWhole = test?.do === "if" && !test.otherwise && !other;
    return isWhole
      ? { joins: "did", first, effects: [{ do: "if", condition: test.condition, then: reflexive }] }
      : undefined;
  }),
  // 603.12. It would trigger for each of several, so the words must say "one or more" or there must be only one.
  phrase`when ${condition} , ${lazy(() => paragraph)}`((condition, effects, c) => {
    const [, words] = /^When ([^,]*) this way,/.exec(textOf(c.tokens.slice(c.start, c.end))) ?? [];
    const done = Object.values(c.before.done).filter(({ ref }) => nameRead(ref) !== undefined && holds(condition, ref));
    const isOnce =
      words?.includes("one or more") ||
      (done.length > 0 && done.every(({ plural }) => !plural) && !c.before.done.actor);
    const pointsBack = hasWord(c, "them");
    if (!words || !isOnce || pointsBack || / (don't|didn't|no) /.test(` ${words}`)) return undefined;
    const { first, body } = ownBody(c, effects);
    return { joins: "if", condition, effects: [...first, { do: "reflexive", body }] };
  }),
  phrase`[then] if ${condition} , ${replacing}`((condition, effects, c) => selfReplacement(c, condition, effects)),
  phrase`${clauses} instead if ${inPassing(condition)}`((effects, condition, c) =>
    selfReplacement(c, condition, effects),
  ),
  phrase`[then] if ${premise} , ${forking(clauses)}`((condition, effects, c) => {
    gateTargets(c, condition);
    return { joins: "if", condition, effects };
  }),
  phrase`[then] ${clauses}`((effects, c) => {
    const isLater = c.tokens
      .slice(c.start, c.end)
      .some(({ word }, at) => /^when(ever)?$/.test(word) || (word === "at" && at < 2));
    return { joins: isLater ? "later" : "after", effects };
  }),
);

interface Read {
  readonly sentence: Sentence;
  readonly topics: Topics;
}

function fresh(scope: Scope): Scope {
  if (!scope.bound && !scope.subject && !scope.mentions.some(({ oneByOne }) => oneByOne)) return scope;
  const mentions = scope.mentions.map((thing) => (thing.oneByOne ? { ...thing, oneByOne: false } : thing));
  return { ...scope, mentions, bound: undefined, subject: undefined };
}

const read: Parser<Read> = map(scoped(fresh, sentence), (found, c) => {
  if (c.tokens[c.end]?.word !== ".") return undefined;
  const { x, fork } = c.before;
  if (fork && c.scope.fork === fork) c.scope = { ...c.scope, fork: undefined };
  const mentioned = c.scope.mentions.slice(c.before.mentions.length).map(({ ref }) => ref);
  const introduced = mentioned.filter(
    (ref) => typeof ref !== "string" && !c.before.mentions.some((old) => same(old.ref, ref)),
  );
  const opensParagraph = c.tokens[c.start - 1]?.endsLine === true;
  const topics = { bound: c.scope.bound ?? [], mentioned, introduced, opensParagraph };
  return { sentence: x && found.joins !== "amending" ? replaceX(found, x) : found, topics };
});

/** Sentences, without the last one's full stop. */
const run: Instruction = map(
  fold(read, ".", EMPTY, (story, { sentence, topics }) => join(story, sentence, topics)),
  told,
);

/** A reflexive trigger runs to the end of its paragraph, or to words that aren't an instruction. */
const paragraph: Instruction = map(run, (effects, c) => {
  const crosses = c.tokens.slice(c.start, c.end).some((one) => one.endsLine);
  const next = c.tokens[c.end]?.endsLine ? "" : (c.tokens[c.end + 1]?.word ?? "");
  return crosses || !/^(|"|activate|this|do|•)$/.test(next) ? undefined : effects;
});

const range = oneOf<readonly [number, number]>(
  phrase`${number} — ${number}`((from, to) => [from, to]),
  token(({ word }) => (/^\d+-\d+$/.test(word) ? (word.split("-").map(Number) as [number, number]) : undefined)),
  map(number, (only) => [only, only]),
);

const bar = token(({ word }) => word === "|" || undefined);
const keepTargets = (inner: Scope, outer: Scope): Scope => ({ ...outer, targets: inner.targets });

const row: Parser<DieRow> = phrase`${range} ${bar} ${scoped((scope) => scope, run, keepTargets)} .`(
  ([from, to], _, effects) => ({ from, to, effects }),
);

export const sentences: Instruction = phrase`${run} . ${optional(many(row))}`((found, table, c) => {
  const arranged = withArrivals(found, c);
  const effects = arranged && asWhole(arranged);
  const last = effects?.at(-1);
  if (!effects || !table) return effects;
  return last?.do === "roll" && !holds(table, { do: "again" })
    ? [...effects.slice(0, -1), { ...last, table }]
    : undefined;
});
