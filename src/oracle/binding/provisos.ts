/** Binds what qualifies a clause within its sentence: "if", "unless", "where X is" and a duration. */

import type { Amount, Condition, Effect, Filter } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { asksIfCard } from "../terms/conditions.ts";
import { isDoing, splitSelections } from "../terms/effects.ts";
import { contains, dependsOn, refersTo, replaceX, rewritten, usesAmount } from "../terms/search.ts";
import type { OpenBranch } from "../tree/clauses.ts";
import { type Effects, isSpell } from "../tree/meanings.ts";
import type { Discourse } from "./discourse.ts";
import { type Binders, NO_READING, type Readings, reading } from "./readings.ts";

/** Paying {X} is paying {1} X times. */
function payX(effects: Effects): Effects | undefined {
  const priced = rewritten("effects", effects, {
    cost: (cost, inside) => (same(cost, { mana: "{X}" }) ? { mana: "{1}", times: "X" } : inside(cost)),
  });
  return contains("effects", priced, { symbols: (symbols) => symbols.includes("{X}") }) ? undefined : priced;
}

/** X is worked out once, just before its first use, unless it differs from one player or object to the next. */
function defineX(effects: Effects, value: Amount, before: Discourse, after: Discourse, as: string): Readings<Effects> {
  const priced = payX(effects);
  if (!priced) return NO_READING;
  const first = priced.findIndex((effect) => usesAmount("effect", effect, "X"));
  const inTargets = after.targets.slice(before.targets.length).some((spec) => usesAmount("target", spec, "X"));
  if (inTargets ? dependsOn("amount", value, effects) : first < 0) return NO_READING;
  const varies = (["actor", "each", "affected"] as const).some((ref) => refersTo("amount", value, ref));
  const isDirect = inTargets || varies || dependsOn("amount", value, effects.slice(first));
  const x: Amount = isDirect ? value : { amount: "saved", name: as };
  const replaced = replaceX("effects", priced, x);
  const targets = after.targets.map((spec) => replaceX("target", spec, value));
  return reading(isDirect ? replaced : replaced.toSpliced(first, 0, { do: "note", amount: value, as }), {
    ...after,
    x: isDirect ? undefined : x,
    targets,
  });
}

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
function onlyIf(effects: Effects, condition: Condition, key: OpenBranch["key"]): Effects | undefined {
  const last = effects.at(-1);
  // In "A and B if C", the condition could be for both or for B alone.
  if (effects.filter((effect) => !isDoing(effect, "select", "note", "shuffle")).length > 1) return undefined;
  const limited = key === "then" ? castOnlyAs(last, condition) : undefined;
  if (limited) return effects.with(-1, limited);
  if (last?.do === "delay") {
    const later = effects.length === 1 ? onlyIf(last.body.effects, condition, key) : undefined;
    return later && [{ ...last, body: { ...last.body, effects: later } }];
  }
  const [selections, inner] = splitSelections(effects);
  return dependsOn("condition", condition, inner) ? undefined : [...selections, { do: "if", condition, [key]: inner }];
}

/** A spell has the targets of a part that depends on a cost only if that cost is paid (601.2c, 702.33g). */
export function gateTargets(condition: Condition, before: Discourse, after: Discourse): Discourse {
  const isAboutCost = (test: Condition): boolean =>
    test.test === "not" ? isAboutCost(test.of) : test.test === "matches" && test.what === "self" && !!test.filter.paid;
  const paid = (condition.test === "and" ? condition.of : [condition]).find(isAboutCost);
  if (!paid || !isSpell(after)) return after;
  return {
    ...after,
    targets: after.targets.map((spec, at) => (at < before.targets.length ? spec : { ...spec, if: paid })),
  };
}

export const PROVISO_BINDERS: Binders<"only if" | "where X" | "for a time" | "condition" | "question"> = {
  "only if": ({ does, condition, unless }, before, pass) =>
    pass.bind(does, before, (effects, done) =>
      pass.bind(condition, done, (test, after) =>
        unless
          ? reading(onlyIf(effects, test, "otherwise"), after)
          : reading(onlyIf(effects, test, "then"), gateTargets(test, before, after)),
      ),
    ),

  "where X": ({ does, x }, before, pass, name) =>
    pass.bind(does, before, (effects, done) =>
      pass.bind(x, done, (value, after) => defineX(effects, value, before, after, `${name}x`)),
    ),

  "for a time": ({ until, does }, before, pass) =>
    pass.bind(until, before, (duration, timed) =>
      pass.bind(does, { ...timed, until: duration }, (effects, after) => {
        const isUsed = contains("effects", effects, { duration: (one) => same(one, duration) });
        return isUsed ? reading(effects, { ...after, until: before.until }) : NO_READING;
      }),
    ),

  condition: ({ condition }, before, pass) =>
    pass.bind(condition, before, (premise, after) => reading(premise, { ...after, premise })),

  // "If it's a land card" is never about a token that has just been made.
  question: ({ asked }, before, pass) =>
    pass.bind(asked, before, ({ of, condition }, after) =>
      same(of, after.roles.created?.ref) && asksIfCard(condition) ? NO_READING : reading(condition, after),
    ),
};
