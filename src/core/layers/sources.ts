/** Finds every continuous effect that changes characteristics. */

import type { Ability, Condition, KeywordName, Ref, StaticAbility, Sticker } from "../../cards/index.ts";
import { keywordOf } from "../query/payments.ts";
import {
  type AbilityInstance,
  type AppliedChange,
  type Characteristics,
  type Context,
  type Entity,
  type GameObject,
  type Layer,
  NO_MEMORY,
  type ObjectId,
  type PlacedSticker,
  type State,
} from "../state.ts";
import { layerOf } from "./changes.ts";

export interface LayerEffect {
  readonly key: string;
  readonly label: string | ObjectId;
  readonly timestamp: number;
  readonly defining: boolean;
  readonly changes: readonly AppliedChange[];
  readonly layers: readonly (Layer | undefined)[];
  /** For a static ability, "you" is whoever controls the source when the effect is applied. */
  readonly context: Context;
  readonly instance?: AbilityInstance;
  readonly condition?: Condition;
  readonly affects?: Ref;
  /** The objects that it applies to, once they are fixed (611.2c, 613.6). */
  locked?: readonly Entity[];
  waitedFor: readonly (string | ObjectId)[];
}

type Extras = Pick<LayerEffect, "instance" | "condition" | "affects" | "locked"> & { readonly defining?: boolean };

function effect(
  key: string,
  label: LayerEffect["label"],
  timestamp: number,
  changes: readonly AppliedChange[],
  context: Context,
  extras: Extras,
): LayerEffect {
  const defining = extras.defining ?? false;
  const { instance, condition, affects, locked } = extras;
  const layers = changes.map((change) => layerOf(change, defining));
  return {
    key,
    label,
    timestamp,
    defining,
    changes,
    layers,
    context,
    instance,
    condition,
    affects,
    locked,
    waitedFor: [],
  };
}

/** 113.6e, 601.3d: "has flash as long as ..." is about casting the card, so it works off the battlefield. So does cascade. */
function shapesOwnCasting({ affects, changes: [change, another] }: StaticAbility): boolean {
  if (affects !== "self" || another || change?.change !== "gain") return false;
  return change.abilities.every(
    (ability) => ability.kind === "keyword" && ["flash", "cascade"].includes(ability.keyword),
  );
}

/** 113.6: an ability works on the battlefield unless it says where; an emblem's work in the command zone. */
export function worksIn(object: GameObject, ability: Ability & { readonly zone?: string }): boolean {
  if (object.kind === "emblem" || object.kind === "designation") return true;
  return (
    (ability.kind === "static" && (ability.defining === true || shapesOwnCasting(ability))) ||
    object.zone === (ability.zone ?? "battlefield")
  );
}

/** 604.7: a static ability doesn't use last known information. */
function ownContext(object: GameObject): Context {
  return { source: object.id, you: object.controller, memory: NO_MEMORY, follow: [], presentOnly: true };
}

function changesCharacteristics(ability: Ability): ability is StaticAbility {
  return ability.kind === "static" && ability.changes.some((change) => change.change !== "rule");
}

export function staticEffects(object: GameObject, characteristics: Characteristics): LayerEffect[] {
  const found: LayerEffect[] = [];
  for (const instance of characteristics.abilities) {
    const { ability } = instance;
    if (!changesCharacteristics(ability) || !worksIn(object, ability)) continue;
    const extras = { instance, condition: ability.if, affects: ability.affects, defining: ability.defining };
    found.push(
      effect(
        `${object.id}:${instance.key}`,
        object.id,
        Math.max(object.timestamp, instance.granted ?? 0),
        ability.changes,
        {
          ...ownContext(object),
          keyword: keywordOf(instance),
        },
        extras,
      ),
    );
  }
  return found;
}

/** 122.1b. */
export const KEYWORD_COUNTERS: readonly KeywordName[] = [
  "deathtouch",
  "decayed",
  "double strike",
  "exalted",
  "first strike",
  "flying",
  "haste",
  "hexproof",
  "indestructible",
  "lifelink",
  "menace",
  "reach",
  "shadow",
  "trample",
  "vigilance",
];

function counterChange(counter: string, count: number): AppliedChange | undefined {
  const sizes = /^([+-]\d+)\/([+-]\d+)$/.exec(counter);
  if (sizes) return { change: "boost", power: Number(sizes[1]) * count, toughness: Number(sizes[2]) * count };
  const keyword = KEYWORD_COUNTERS.find((name) => name === counter);
  return (
    keyword && {
      change: "gain",
      abilities: Array.from({ length: keyword === "exalted" ? count : 1 }, () => ({ kind: "keyword", keyword })),
    }
  );
}

function stickerChange(sticker: Sticker, placed: PlacedSticker): AppliedChange | undefined {
  if (sticker.kind === "name") return { change: "insert word", words: sticker.words, position: placed.position };
  if (sticker.kind === "ability") return { change: "gain", abilities: sticker.abilities };
  return sticker.kind === "stats"
    ? { change: "set stats", power: sticker.power, toughness: sticker.toughness }
    : undefined;
}

/** 702.103b. */
const BESTOWED: readonly AppliedChange[] = [
  { change: "set types", types: ["enchantment"], subtypes: ["Aura"] },
  { change: "gain", abilities: [{ kind: "keyword", keyword: "enchant", filter: { types: ["creature"] } }] },
];

/** The effects of what is on the object itself: counters, stickers and the way in which it was cast. */
export function markerEffects(object: GameObject): LayerEffect[] {
  const found: LayerEffect[] = [];
  const add = (label: string, timestamp: number, changes: readonly AppliedChange[]): void => {
    found.push(effect(`${label}@${timestamp}`, label, timestamp, changes, ownContext(object), { locked: [object.id] }));
  };
  for (const counter in object.counters) {
    const change = counterChange(counter, object.counters[counter] ?? 0);
    if (change) add(`${counter} counters`, object.counterTimestamps[counter] ?? object.timestamp, [change]);
  }
  // 122.1j.
  const { hone } = object.counters;
  if (hone) {
    const timestamp = object.counterTimestamps.hone ?? object.timestamp;
    const condition: Condition = { test: "matches", what: "self", filter: { subtypes: ["Equipment"] } };
    const changes: AppliedChange[] = [{ change: "boost", power: hone, toughness: 0 }];
    found.push(
      effect(`hone counters@${object.id}`, "hone counters", timestamp, changes, ownContext(object), {
        affects: "attached",
        condition,
      }),
    );
  }
  for (const placed of object.stickers) {
    const change = stickerChange(placed.sticker, placed);
    if (change) add(`a sticker from ${placed.sheet}`, placed.timestamp, [change]);
  }
  const kept = object.zone === "stack" ? object.announced?.castWith : undefined;
  if (kept)
    add("the way it was cast", object.timestamp, [{ change: "gain", abilities: [kept.ability], keys: [kept.key] }]);
  if (object.reconfigured && object.attachedTo !== undefined)
    add("reconfigure", object.timestamp, [{ change: "remove types", types: ["creature"] }]);
  if (object.bestowed) add("bestow", object.timestamp, BESTOWED);
  return found;
}

export function lastingEffects(state: State): LayerEffect[] {
  return state.changes.flatMap(({ affects, changes, context, timestamp }) =>
    "fixed" in affects
      ? [effect(`effect@${timestamp}`, context.source, timestamp, changes, context, { locked: affects.fixed })]
      : [],
  );
}
