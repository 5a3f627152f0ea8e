/** Removes the scaffolding that binding leaves in a definition: selections and names that nothing reads. */

import type { Ability, CardDefinition, Effect } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { type Parts, rewrite, type Sort } from "../../cards/visit.ts";
import { type Doing, isDoing, whoDoes } from "../terms/effects.ts";
import { isRef, nameRead, saved } from "../terms/references.ts";
import { contains, readsName, refersTo, replaceRef, rewritten } from "../terms/search.ts";
import type { Effects } from "../tree/meanings.ts";

type Reads = ReadonlyMap<string, number>;

function countReads<S extends Sort>(sort: S, root: Parts[S], reads = new Map<string, number>()): Map<string, number> {
  readsName(sort, root, (name) => {
    reads.set(name, (reads.get(name) ?? 0) + 1);
    return false;
  });
  return reads;
}

/** Whether the effect works out its references as it starts, and only once. */
function isImmediate(effect: Effect): boolean {
  if (isDoing(effect, "may", "try", "pay", "if", "flip", "roll", "for each", "repeat", "either")) return false;
  if (isDoing(effect, "delay", "reflexive", "replace")) return false;
  return !contains("effect", effect, { change: ({ change }) => change === "rule", ref: (ref) => isRef(ref, "rest") });
}

/** The next effect with a selection or note written into it, if nothing else reads that. */
function folded(effect: Doing<"select" | "note">, next: Effect | undefined, reads: Reads): Effect | undefined {
  const { as: name = "" } = effect;
  const local = next && isImmediate(next) ? countReads("effect", next).get(name) : undefined;
  if (!next || local !== reads.get(name)) return undefined;
  if (effect.do === "note") {
    // In the amount of damage, "each" means the recipient.
    if (refersTo("amount", effect.amount, "each")) return undefined;
    return rewritten("effect", next, {
      amount: (amount, inside) => (nameRead(amount) === name ? effect.amount : inside(amount)),
    });
  }
  if (local !== 1 || (isRef(effect.what, "chosen") && !same(effect.who, whoDoes(next)))) return undefined;
  return replaceRef("effect", next, saved(name), effect.what);
}

/** Drops a selection or note that nothing reads, and folds one into the next effect if only that reads it. */
function inline(effects: Effects, reads: Reads): Effects {
  if (!effects.some((effect) => isDoing(effect, "select", "note"))) return effects;
  const kept: Effect[] = [];
  for (const effect of effects.toReversed()) {
    const { as: name = "" } = effect;
    // A choice that the text itself asks for is made even if nothing comes of it.
    const isAskedFor = effect.do === "select" && isRef(effect.what, "chosen") && !name.endsWith("*");
    if (!isDoing(effect, "select", "note") || isAskedFor) kept.unshift(effect);
    else if (reads.has(name)) {
      const both = folded(effect, kept[0], reads);
      if (both) kept[0] = both;
      else kept.unshift(effect);
    }
  }
  return kept;
}

function rename(name: string, names: Map<string, string>): string {
  if (!names.has(name))
    names.set(name, String.fromCharCode(97 + (names.size % 26)).repeat(1 + Math.floor(names.size / 26)));
  return names.get(name) as string;
}

function withoutUnread(effect: Effect, reads: Reads): Effect {
  const named = effect.as === undefined || reads.has(effect.as) ? effect : { ...effect, as: undefined };
  return named.do === "damage" && !reads.has(named.excessAs ?? "") ? { ...named, excessAs: undefined } : named;
}

function tidyAbility(ability: Ability, reads: Reads, names: Map<string, string>): Ability {
  const tidied = rewrite("ability", ability, {
    abilities: tidy,
    effects: (effects, inside) => inside(inline(effects, reads)),
    effect: (effect, inside) => inside(withoutUnread(effect, reads)),
    savedName: (name) => rename(name, names),
  });
  return withoutAbsentFields(tidied);
}

/** Cards with a line in common share its abilities. */
const tidiedAbilities = new WeakMap<Ability, Ability>();

function tidyAlone(ability: Ability): Ability {
  const tidied = tidiedAbilities.get(ability) ?? tidyAbility(ability, countReads("ability", ability), new Map());
  tidiedAbilities.set(ability, tidied);
  return tidied;
}

/** Renames the abilities' saved results to "a", "b" and so on. A spell shares its names with its additional costs. */
export function tidy(abilities: readonly Ability[]): Ability[] {
  const isCast = (ability: Ability): boolean => ability.kind === "spell" || ability.kind === "extra cost";
  if (!abilities.some(isCast)) return abilities.map(tidyAlone);
  const castReads = new Map<string, number>();
  for (const ability of abilities.filter(isCast)) countReads("ability", ability, castReads);
  const castNames = new Map<string, string>();
  return abilities.map((one) => (isCast(one) ? tidyAbility(one, castReads, castNames) : tidyAlone(one)));
}

/** A copy that is the same as it would be after being stored as JSON. */
function withoutAbsentFields<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withoutAbsentFields) as T;
  const copy: Partial<T> = {};
  for (const key in value) if (value[key] !== undefined) copy[key] = withoutAbsentFields(value[key]);
  return copy as T;
}

export function tidyCard(card: CardDefinition): CardDefinition {
  return rewrite("card", card, { abilities: tidy });
}
