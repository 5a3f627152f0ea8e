/**
 * What a static ability's effect looks at. This only saves work: it rules out trials of dependency, and fresh runs of
 * the layers, that can't matter. `npm run sweep -- --layers` checks the result against a run that rules nothing out.
 */

import { BASIC_LAND_TYPES, type Filter, type StaticAbility } from "../../cards/index.ts";
import { look } from "../../cards/visit.ts";
import type { AppliedChange, Layer } from "../state.ts";
import { type Aspect, aspectOfAmount, aspectOfCondition, aspectOfRef, aspectsOfFilter } from "./aspects.ts";
import type { LayerEffect } from "./sources.ts";

interface Reads {
  readonly aspects: ReadonlySet<Aspect>;
  /** The supertypes, card types and subtypes that it names. */
  readonly types: ReadonlySet<string>;
}

function typesNamed({ supertypes = [], types = [], subtypes = [] }: Filter): readonly string[] {
  return [...supertypes, ...types, ...subtypes];
}

/** Goes through the parts that say what the ability applies to, and that work out its numbers and players. */
function findReads(ability: StaticAbility): Reads {
  const aspects = new Set<Aspect>();
  const types = new Set<string>();
  look("ability", ability, {
    ref: (ref) => aspects.add(aspectOfRef(ref)),
    amount: (amount) => aspects.add(aspectOfAmount(amount)),
    condition: (condition) => aspects.add(aspectOfCondition(condition)),
    filter(filter): void {
      for (const aspect of aspectsOfFilter(filter)) aspects.add(aspect);
      for (const type of typesNamed(filter)) types.add(type);
    },
    change({ change }): "skip" | undefined {
      if (change === "borrow abilities") aspects.add("abilities");
      return change === "rule" ? "skip" : undefined;
    },
    // Of a granted ability, only a keyword's number is worked out as it is granted.
    ability: (inner) => (inner === ability || (inner.kind === "keyword" && inner.amount) ? undefined : "skip"),
  });
  return { aspects, types };
}

const known = new WeakMap<StaticAbility, Reads>();
const NOTHING: Reads = { aspects: new Set(), types: new Set() };

/** The effect of a resolved spell, a counter or a sticker has its objects and numbers already, and reads nothing. */
function readsOf({ instance }: LayerEffect): Reads {
  if (instance?.ability.kind !== "static") return NOTHING;
  let reads = known.get(instance.ability);
  if (!reads) {
    reads = findReads(instance.ability);
    known.set(instance.ability, reads);
  }
  return reads;
}

/** Whether the effect looks at something that can change while the state's `layerInputs` stay the same. */
export function readsWholeState(effect: LayerEffect): boolean {
  return readsOf(effect).aspects.has("whole state");
}

/** 205.3d: what such a change does depends on the card types that other effects give the object. */
export function addsOnlySubtypes(change: AppliedChange): boolean {
  return change.change === "add types" && !change.types?.length && Boolean(change.subtypes?.length || change.chosen);
}

function couldAlter(change: AppliedChange, effect: LayerEffect, layer: Layer): boolean {
  const { aspects, types } = readsOf(effect);
  const anyType = aspects.has("any type");
  const readsTypes = anyType || types.size > 0;
  switch (layer) {
    case "4": {
      if ("types" in change && change.types?.length && effect.changes.some(addsOnlySubtypes)) return true;
      if (change.change === "all creature types") return anyType || aspects.has("subtypes");
      if (change.change === "remove types") return readsTypes;
      // Setting a basic land type can remove the very ability that generates the effect.
      if (change.change === "set types")
        return (
          readsTypes ||
          change.chosen !== undefined ||
          (change.subtypes ?? []).some((type) => BASIC_LAND_TYPES.has(type))
        );
      if (change.change !== "add types") return false;
      const words = [...(change.supertypes ?? []), ...(change.types ?? []), ...(change.subtypes ?? [])];
      return anyType || (change.chosen ? readsTypes : words.some((word) => types.has(word)));
    }
    case "5":
      return aspects.has("colors");
    case "6":
      return (
        aspects.has("abilities") ||
        change.change === "lose this ability" ||
        change.change === "lose all abilities" ||
        (change.change === "lose" && effect.instance?.from !== undefined)
      );
    case "7a":
    case "7b":
    case "7c":
    case "7d":
      return aspects.has("stats");
    default:
      return true;
  }
}

/** False only where applying `other` can't change `effect` in this layer, to judge by what `effect` reads. */
export function couldDepend(effect: LayerEffect, other: LayerEffect, layer: Layer): boolean {
  return other.changes.some((change, index) => other.layers[index] === layer && couldAlter(change, effect, layer));
}
