/** A run of sentences. */

import type { Condition, DieRow } from "../../cards/index.ts";
import {
  type Context,
  fold,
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
} from "../parser/combinators.ts";
import type { Scope } from "../parser/scope.ts";
import { number } from "../phrases/numbers.ts";
import { inPassing } from "../phrases/qualifiers.ts";
import { replaceX, same } from "../phrases/rewrite.ts";
import type { Effects, Instruction } from "./acting.ts";
import { amendment } from "./amendments.ts";
import { clauses, condition } from "./clauses.ts";
import { ownBody } from "./delayed.ts";
import { EMPTY, join, type Outcome, type Sentence, type Topics, told } from "./story.ts";

const outcome = table<Outcome>({
  "if (you|they) do|if (that|the) player does": "did",
  "if (you|they) don't|if (that|the) player doesn't": "didn't",
  "if (you|they|that player|the player) can't": "couldn't",
  "if you win the flip": "won",
  "if you lose the flip": "lost",
  otherwise: "otherwise",
});

const replacing = oneOf<Effects>(
  phrase`instead ${clauses}`((effects) => effects),
  phrase`${clauses} instead`((effects) => effects),
);

/** Both versions would be announced with their targets, which only the one that happens should be. */
function selfReplacement(c: Context, condition: Condition, effects: Effects): Sentence | undefined {
  return c.scope.targets.length > c.before.targets.length ? undefined : { joins: "instead", condition, effects };
}

const consequence: Instruction = oneOf<Effects>(
  clauses,
  phrase`if ${condition} , ${clauses}`((condition, then) => [{ do: "if", condition, then }]),
);

const sentence: Parser<Sentence> = oneOf<Sentence>(
  map(amendment, (amend) => ({ joins: "amending", amend })),
  phrase`${outcome} , ${consequence}`((joins, effects) => ({ joins, effects })),
  phrase`when you do , ${lazy(() => paragraph)}`((effects, c) => {
    const { first, body } = ownBody(c, effects);
    return { joins: "did", first, effects: [{ do: "reflexive", body }] };
  }),
  phrase`[then] if ${condition} , ${replacing}`((condition, effects, c) => selfReplacement(c, condition, effects)),
  phrase`${clauses} instead if ${inPassing(condition)}`((effects, condition, c) =>
    selfReplacement(c, condition, effects),
  ),
  phrase`[then] if ${condition} , ${clauses}`((condition, effects) => ({ joins: "if", condition, effects })),
  phrase`[then] ${clauses}`((effects) => ({ joins: "after", effects })),
);

interface Read {
  readonly sentence: Sentence;
  readonly topics: Topics;
}

const fresh = (scope: Scope): Scope => ({ ...scope, bound: undefined, subject: undefined });

const read: Parser<Read> = map(scoped(fresh, sentence), (found, c) => {
  if (c.tokens[c.end]?.word !== ".") return undefined;
  const { x } = c.before;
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

export const sentences: Instruction = phrase`${run} . ${optional(many(row))}`((effects, table) => {
  const last = effects.at(-1);
  if (!table) return effects;
  return last?.do === "roll" ? [...effects.slice(0, -1), { ...last, table }] : undefined;
});
