/** What a continuous effect's wording looks at. This only saves work: it rules out trials and re-derivations that can't matter. */

import { BASIC_LAND_TYPES } from "../../cards/index.ts";
import { mentions, somePart, wordsWithin } from "../../cards/walk.ts";
import type { AppliedChange, Layer } from "../state.ts";
import type { LayerEffect } from "./sources.ts";

interface Reads {
  /** The supertypes, card types and subtypes that it names. */
  readonly types: ReadonlySet<string>;
  readonly subtypes: boolean;
  /** It looks at types without naming them. */
  readonly anyType: boolean;
  readonly colors: boolean;
  readonly stats: boolean;
  readonly abilities: boolean;
  /** Something outside the objects' zones, characteristics, counters and attachments: life, the turn, being tapped. */
  readonly wholeState: boolean;
}

const TYPE_FIELDS = ["supertypes", "types", "subtypes"];
const TYPE_TERMS = [
  "card type",
  "creature type",
  "basic land type",
  "land type",
  "party",
  "enchanted",
  "equipped",
  "modified",
];
const STATE_FIELDS = ["test", "amount", "status", "attacking", "blocking", "blockedBy", "damagedBy"];
const STATE_TERMS = [
  "commander casts",
  "each player",
  "active player",
  "defending player",
  "chosen player",
  "monarch",
  "attacked",
  "each opponent",
  "opponents",
];

const known = new WeakMap<object, Reads>();

function lookups(change: AppliedChange): unknown {
  if (change.change === "borrow abilities") return change.of;
  if (change.change === "boost" || change.change === "set stats") return [change.power, change.toughness];
  return change.change === "control"
    ? change.by
    : change.change === "gain" && change.abilities.map((ability) => ability.kind === "keyword" && ability.amount);
}

function readsOf(effect: LayerEffect): Reads {
  const subject = effect.instance?.ability ?? effect.changes;
  let reads = known.get(subject);
  if (!reads) {
    // The parts that say what it applies to and work out its numbers.
    const parts = [effect.affects, effect.condition, effect.changes.map(lookups)];
    const words = wordsWithin(parts);
    const hasField = (...fields: readonly string[]): boolean => somePart(parts, (_, field) => fields.includes(field));
    reads = {
      types: new Set(words.flatMap(([field, word]) => (TYPE_FIELDS.includes(field) ? [word] : []))),
      subtypes: hasField("subtypes"),
      anyType: mentions(parts, ...TYPE_TERMS),
      colors: hasField("colors") || mentions(parts, "color", "colorless", "monocolored", "multicolored"),
      stats: mentions(parts, "power", "toughness", "base power", "base toughness"),
      abilities:
        hasField("keywords") ||
        mentions(parts, "no abilities") ||
        effect.changes.some(({ change }) => change === "borrow abilities"),
      wholeState: hasField(...STATE_FIELDS) || mentions(parts, ...STATE_TERMS),
    };
    known.set(subject, reads);
  }
  return reads;
}

export function readsWholeState(effect: LayerEffect): boolean {
  return effect.instance !== undefined && readsOf(effect).wholeState;
}

function couldAlter(change: AppliedChange, effect: LayerEffect, layer: Layer): boolean {
  const reads = readsOf(effect);
  const readsTypes = reads.anyType || reads.types.size > 0;
  switch (layer) {
    case "4": {
      if (change.change === "all creature types") return reads.anyType || reads.subtypes;
      if (change.change === "remove types") return readsTypes;
      // Setting a basic land type can take the ability itself away.
      if (change.change === "set types")
        return (
          readsTypes ||
          change.chosen !== undefined ||
          (change.subtypes ?? []).some((type) => BASIC_LAND_TYPES.has(type))
        );
      if (change.change !== "add types") return false;
      const words = [...(change.supertypes ?? []), ...(change.types ?? []), ...(change.subtypes ?? [])];
      return reads.anyType || (change.chosen ? readsTypes : words.some((word) => reads.types.has(word)));
    }
    case "5":
      return reads.colors;
    case "6":
      return (
        reads.abilities ||
        change.change === "lose all abilities" ||
        (change.change === "lose" && effect.instance?.from !== undefined)
      );
    case "7a":
    case "7b":
    case "7c":
    case "7d":
      return reads.stats;
    default:
      return true;
  }
}

/** False only where applying `other` can't change `effect` in this layer. */
export function couldDepend(effect: LayerEffect, other: LayerEffect, layer: Layer): boolean {
  // 613.8a(c), and an effect of a resolved spell has its objects and numbers already.
  if (effect === other || effect.defining !== other.defining || !effect.instance) return false;
  return other.changes.some((change, index) => other.layers[index] === layer && couldAlter(change, effect, layer));
}
