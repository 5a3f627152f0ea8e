/** The clauses of one sentence, with what qualifies them: "unless", "if", "for each", "where X is". */

import type { Amount, Condition, Effect, Filter } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import type { Scope } from "../../binding/discourse.ts";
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
  use,
} from "../../parser/combinators.ts";
import { contains, field, holds, nameRead, readsSaved, replaceX, substitute } from "../../terms/search.ts";
import { result } from "../conditions/results.ts";
import { whereX } from "../nouns/amounts.ts";
import { isSpell } from "../nouns/pronouns.ts";
import { inPassing } from "../nouns/qualifiers.ts";
import { type Effects, type Instruction, inOrder } from "../verbs/deeds.ts";
import { span } from "../verbs/stack.ts";
import { delayed, nextStep } from "./delayed.ts";
import { forEach } from "./for-each.ts";
import { clause, unlessPaid } from "./subject-and-verb.ts";

export const condition: Parser<Condition> = oneOf(result, use("condition"));

/** Whether words that come later in the text, but are worked out first, need something that the effects save. */
export function dependsOn(later: unknown, effects: Effects): boolean {
  return contains(effects, (part) => readsSaved(later, field(part, "as") as string | undefined));
}

/** Selections are harmless, and what wraps the rest may need them. */
export function wrap(effects: Effects, reader: unknown, build: (inner: Effects) => Effects): Effects | undefined {
  const split = effects.findIndex((effect) => effect.do !== "select" || field(effect.what, "ref") === "chosen");
  const inner = effects.slice(Math.max(split, 0));
  return dependsOn(reader, inner) ? undefined : [...effects.slice(0, Math.max(split, 0)), ...build(inner)];
}

export function withoutCreated(scope: Scope): Scope {
  const made = scope.done.created?.ref;
  return made ? { ...scope, mentions: scope.mentions.filter((thing) => !same(thing.ref, made)) } : scope;
}

/** "Draw a card if its power is 3" is not about the card, nor is "where X is its power" about a new token. */
function beforeResults<T>(parser: Parser<T>): Parser<T> {
  return scoped(withoutCreated, parser, (inner, outer) =>
    outer.done.created ? { ...inner, mentions: outer.mentions } : inner,
  );
}

/** X is worked out once, just before its first use, unless it differs from one player or object to the next. */
function defineX(c: Context, effects: Effects, value: Amount): Effects | undefined {
  const symbolic = (part: unknown): boolean => field(part, "mana") === "{X}";
  const first = effects.findIndex((effect) => holds(effect, "X") || contains(effect, symbolic));
  const inTargets = holds(c.scope.targets.slice(c.before.targets.length), "X");
  if (first < 0 && !inTargets) return undefined;
  const name = `${saveName(c)}x`;
  const isDirect =
    inTargets ||
    ["actor", "each", "affected"].some((ref) => holds(value, ref)) ||
    dependsOn(value, effects.slice(first));
  const x: Amount = isDirect ? value : { amount: "saved", name };
  if (inTargets && contains(value, (part) => nameRead(part) !== undefined) && dependsOn(value, effects))
    return undefined;
  c.scope = { ...c.scope, x: isDirect ? undefined : x, targets: replaceX(c.scope.targets, value) };
  const priced = payX(effects);
  if (!priced) return undefined;
  const replaced = replaceX(priced, x);
  return isDirect ? replaced : replaced.toSpliced(first, 0, { do: "note", amount: value, as: name });
}

/** Paying {X} is paying {1} X times. */
function payX(effects: Effects): Effects | undefined {
  const priced = substitute(effects, { mana: "{X}" }, { mana: "{1}", times: "X" });
  return contains(priced, (part) => String(field(part, "mana")).includes("{X}")) ? undefined : priced;
}

/** What trails a sentence qualifies only its last step, so it can't follow a clause that has several. */
function lastStep(parser: Instruction): Instruction {
  return map(parser, (effects, c) => {
    const isSeveral = hasWord(c, "then");
    return isSeveral && effects.length > 1 ? undefined : effects;
  });
}

function isOneDeed(effects: Effects): boolean {
  const [deed, other] = effects.filter((effect) => !/^(select|choose|shuffle)$/.test(effect.do));
  return !other && (deed?.do !== "may" || isOneDeed(deed.effects));
}

const qualified: Instruction = oneOf<Effects>(
  clause,
  phrase`${lastStep(clause)} ${unlessPaid}`((effects, unless) => wrap(effects, unless([]), unless)),
  phrase`${clause} ${nextStep}`((effects, trigger) => {
    if (!isOneDeed(effects)) return undefined;
    // "Enchanted creature" is the one that is enchanted now.
    const now = effects.filter((effect) => effect.do === "select" && effect.what === "attached");
    return [...now, { do: "delay", trigger, body: { effects: effects.filter((effect) => !now.includes(effect)) } }];
  }),
);

/** A duration at the end of "A gets +1/+1 and B gets +2/+2" could be meant for both. */
function joined(parts: readonly Effects[]): Effects | undefined {
  if (parts.length === 1) return parts[0];
  const spans = parts.flat().flatMap((effect) => (effect.do === "apply" ? [effect.until] : []));
  const open = spans.indexOf("forever");
  return open >= 0 && spans.slice(open).some((until) => until !== "forever") ? undefined : parts.flat();
}

const together: Instruction = best(map(many(qualified, "and|, and|,"), joined));

const withX: Instruction = phrase`${together} ${optional(beforeResults(whereX))}`((effects, value, c) =>
  value === undefined ? effects : defineX(c, effects, value),
);

/** "You may cast it if it's a creature spell" asks about the spell that the card would become (601.3e). */
function castOnlyAs(effect: Effect | undefined, condition: Condition): Effect | undefined {
  if (condition.test !== "matches" || condition.filter.kind !== "spell") return undefined;
  const { kind: _, ...spell } = condition.filter;
  const narrowed = (old: Filter | undefined): Filter => (old ? { allOf: [old, spell] } : spell);
  if (effect?.do === "cast" && same(effect.what, condition.what)) return { ...effect, spell: narrowed(effect.spell) };
  if (effect?.do !== "apply" || !same(effect.to, condition.what)) return undefined;
  const [change, other] = effect.changes;
  if (other || change?.change !== "rule" || change.rule !== "may play" || !change.spell) return undefined;
  return { ...effect, changes: [{ ...change, spell: narrowed(change.spell) }] };
}

/** A condition that follows "at the beginning of the next end step" is checked then. */
function onlyIf(effects: Effects, condition: Condition, key: "then" | "otherwise"): Effects | undefined {
  const last = effects.at(-1);
  // In "A and B if C", the condition could be for both or for B alone.
  if (effects.filter((effect) => !/^(select|note|shuffle)$/.test(effect.do)).length > 1) return undefined;
  const limited = key === "then" ? castOnlyAs(last, condition) : undefined;
  if (limited) return [...effects.slice(0, -1), limited];
  if (last?.do !== "delay") return wrap(effects, condition, (inner) => [{ do: "if", condition, [key]: inner }]);
  const later = effects.length === 1 ? onlyIf(last.body.effects, condition, key) : undefined;
  return later && [{ ...last, body: { ...last.body, effects: later } }];
}

/** A spell has the targets of a part that depends on a cost only if that cost is paid (601.2c, 702.33g). */
export function gateTargets(c: Context, condition: Condition): void {
  const isAboutCost = (test: Condition): boolean =>
    test.test === "not" ? isAboutCost(test.of) : test.test === "matches" && test.what === "self" && !!test.filter.paid;
  const paid = (condition.test === "and" ? condition.of : [condition]).find(isAboutCost);
  if (!paid || !isSpell(c.scope)) return;
  const targets = c.scope.targets.map((spec, at) => (at < c.before.targets.length ? spec : { ...spec, if: paid }));
  c.scope = { ...c.scope, targets };
}

const conditional: Instruction = oneOf<Effects>(
  withX,
  phrase`${lastStep(withX)} if  ${beforeResults(inPassing(condition))}`((effects, condition, c) => {
    gateTargets(c, condition);
    return onlyIf(effects, condition, "then");
  }),
  phrase`${lastStep(withX)} unless  ${beforeResults(inPassing(condition))}`((effects, condition) =>
    onlyIf(effects, condition, "otherwise"),
  ),
);

const steps: Instruction = best(
  oneOf<Effects>(
    // "Where X is" at the end reaches back past "then".
    phrase`${many(together, ", then|and then|, and then")} ${beforeResults(whereX)}`((parts, value, c) =>
      defineX(c, parts.flat(), value),
    ),
    map(many(conditional, ", then|and then|, and then|, and"), inOrder),
  ),
);

const opening = map(span, (until, c) => {
  c.scope = { ...c.scope, until };
  return until;
});

const inner: Instruction = lazy(() => clauses);

/** Everything that one sentence tells players to do. */
export const clauses: Instruction = best(
  oneOf<Effects>(
    steps,
    phrase`${opening} , ${inner}`((until, effects, c) => {
      c.scope = { ...c.scope, until: c.before.until };
      return contains(effects, (part) => same(field(part, "until"), until)) ? effects : undefined;
    }),
    forEach,
    delayed(inner),
  ),
);
