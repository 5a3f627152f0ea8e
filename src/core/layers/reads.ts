/** What a continuous effect's wording looks at. This only saves work: it rules out trials and re-derivations that can't matter. */

import type { Layer } from "../state.ts";
import type { LayerEffect } from "./sources.ts";

interface Reads {
  readonly stats: boolean;
  readonly abilities: boolean;
  /** Something outside the objects' zones, characteristics, counters and attachments: life, the turn, being tapped. */
  readonly wholeState: boolean;
}

const known = new WeakMap<object, Reads>();

function readsOf(effect: LayerEffect): Reads {
  const subject = effect.held?.ability ?? effect.changes;
  let reads = known.get(subject);
  if (!reads) {
    const text = JSON.stringify([
      effect.affects,
      effect.condition,
      effect.changes.filter(({ change }) => change !== "rule"),
    ]);
    reads = {
      stats: /"(stat|quality)":"(power|toughness)"/.test(text),
      abilities: /"keywords"|no abilities/.test(text),
      wholeState: /"(test|amount|status|attacking|blocking|blockedBy|damagedBy)"|player"|monarch|opponent/.test(text),
    };
    known.set(subject, reads);
  }
  return reads;
}

export function readsWholeState(effect: LayerEffect): boolean {
  return effect.held !== undefined && readsOf(effect).wholeState;
}

/** False only where applying `other` can't change `effect` in this layer. */
export function couldDepend(effect: LayerEffect, other: LayerEffect, layer: Layer): boolean {
  // 613.8a(c), and an effect of a resolved spell has its objects and numbers already.
  if (effect.defining !== other.defining || !effect.held) return false;
  if (layer === "6") return readsOf(effect).abilities || other.changes.some(({ change }) => change.startsWith("lose"));
  return !layer.startsWith("7") || readsOf(effect).stats;
}

export function couldDependAtAll(effect: LayerEffect, layer: Layer): boolean {
  return effect.held !== undefined && (!layer.startsWith("7") || readsOf(effect).stats);
}
