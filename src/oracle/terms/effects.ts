/** Looking at effects, and putting them together. */

import type { Amount, Effect, Ref } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { times } from "./amounts.ts";
import { isRef } from "./references.ts";
import { hasChoice, refersTo } from "./search.ts";

export type Doing<Verb extends Effect["do"]> = Effect & { readonly do: Verb };

export function isDoing<Verb extends Effect["do"]>(
  effect: Effect | undefined,
  ...verbs: readonly Verb[]
): effect is Doing<Verb> {
  return verbs.some((verb) => effect?.do === verb);
}

export function whoDoes(effect: Effect): Ref | undefined {
  return "who" in effect ? effect.who : undefined;
}

/** What the effect is done to. */
export function objectsOf(effect: Effect): Ref[] {
  const what = "what" in effect ? effect.what : undefined;
  const on = "on" in effect ? effect.on : undefined;
  const to = isDoing(effect, "damage", "attach", "move counters", "retarget", "apply") ? effect.to : undefined;
  return [what, on, to].filter((ref) => ref !== undefined);
}

export function inOrder(parts: readonly (readonly Effect[])[]): readonly Effect[] {
  return parts.length === 1 ? (parts[0] as readonly Effect[]) : parts.flat();
}

/** Several players are each asked, and then each acts alone as "actor". */
export function eachAlone<E extends Effect>(players: Ref | undefined, effects: readonly E[]): readonly E[] {
  if (players === undefined) return effects;
  return effects.map((effect) => (same(whoDoes(effect), players) ? { ...effect, who: "actor" } : effect));
}

/**
 * Splits off the selections that open the effects. They are harmless, so they can stay outside a condition, which may
 * need them.
 */
export function splitSelections(effects: readonly Effect[]): [selections: readonly Effect[], rest: readonly Effect[]] {
  const split = Math.max(
    effects.findIndex((effect) => effect.do !== "select" || isRef(effect.what, "chosen")),
    0,
  );
  return [effects.slice(0, split), effects.slice(split)];
}

/**
 * The effect with its amount multiplied, so that "for each" happens as one event. Undefined if the effect depends on
 * the item or can't be multiplied.
 */
function multiplied(effect: Effect, many: Amount): Effect | undefined {
  if (refersTo("effect", effect, "each")) return undefined;
  if (effect.do === "select") return isRef(effect.what, "chosen") ? undefined : effect;
  if (effect.do === "add counters" && effect.amount !== "divided" && !hasChoice("effect", effect))
    return { ...effect, amount: times(effect.amount, many) };
  if (effect.do === "add mana" && effect.mana.mana === "listed" && effect.mana.options.length === 1)
    return { ...effect, times: times(effect.times ?? 1, many) };
  const [boost, other] = effect.do === "apply" ? effect.changes : [];
  if (effect.do === "apply" && boost?.change === "boost" && !other)
    return {
      ...effect,
      changes: [{ ...boost, power: times(boost.power, many), toughness: times(boost.toughness, many) }],
    };
  if (effect.do === "create" && !effect.also) return { ...effect, count: times(effect.count ?? 1, many) };
  if (effect.do === "action" && effect.action === "investigate")
    return { ...effect, amount: times(effect.amount ?? 1, many) };
  if (effect.do === "draw") return { ...effect, count: times(effect.count, many) };
  return isDoing(effect, "gain life", "lose life") ? { ...effect, amount: times(effect.amount, many) } : undefined;
}

/** The effects so many times over, if all can be multiplied. The number is worked out once, before any of them. */
export function allMultiplied(effects: readonly Effect[], many: Amount, as: string): Effect[] | undefined {
  const scaled = effects.map((effect) => multiplied(effect, { amount: "saved", name: as }));
  return scaled.every((effect) => effect !== undefined) ? [{ do: "note", amount: many, as }, ...scaled] : undefined;
}
