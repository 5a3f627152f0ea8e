/** The layer system (613): from each object's copiable values to its characteristics. */

import { type Condition, ZONES } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { hasSubtype, isA } from "../characteristics.ts";
import type { GameView } from "../information.ts";
import { createQuery } from "../query/create.ts";
import type { Query } from "../query/query.ts";
import {
  type Characteristics,
  type Entity,
  type GameObject,
  isObject,
  type Layer,
  type Origin,
  type State,
} from "../state.ts";
import { applyChange, borrowed } from "./changes.ts";
import { startingCharacteristics } from "./copiable.ts";
import { addIntrinsic } from "./intrinsic.ts";
import { addsOnlySubtypes, couldDepend, readsWholeState } from "./reads.ts";
import { type LayerEffect, lastingEffects, markerEffects, staticEffects } from "./sources.ts";

export interface Derived {
  /** By object id, for every object in a zone. */
  readonly characteristics: readonly (Characteristics | undefined)[];
  /** Whether this result can be used again for any state that has the same `layerInputs`. */
  readonly reusable: boolean;
}

const LAYERS: readonly Layer[] = ["2", "3", "4", "5", "6", "7a", "7b", "7c", "7d"];

/** Characteristics as far as they have been worked out. */
class Working implements GameView {
  readonly state: State;
  readonly all: (Characteristics | undefined)[];
  readonly thorough: boolean;

  constructor(state: State, all: (Characteristics | undefined)[], thorough = false) {
    this.thorough = thorough;
    this.state = state;
    this.all = all;
  }

  characteristics(object: GameObject): Characteristics {
    return this.all[object.id] ?? startingCharacteristics(this.state, object);
  }
}

function queryFor(working: Working, { context, instance }: LayerEffect): Query {
  const you = instance && working.all[context.source]?.controller;
  return createQuery(working, you === undefined || you === context.you ? context : { ...context, you });
}

/** What the effect would apply to now: nothing if its ability is gone or its condition false, unless it has begun (613.6). */
function reach(working: Working, effect: LayerEffect): readonly Entity[] {
  if (effect.locked) return effect.locked;
  if (effect.instance && !working.all[effect.context.source]?.abilities.includes(effect.instance)) return [];
  const query = queryFor(working, effect);
  return effect.affects && (!effect.condition || query.holds(effect.condition))
    ? query.with({ affecting: true }).refs(effect.affects)
    : [];
}

/** 123.8 and 208.3: power and toughness change only on what has them. */
function takesStats(characteristics: Characteristics, object: GameObject): boolean {
  return (
    isA(characteristics, "creature") ||
    (object.zone !== "battlefield" && (hasSubtype(characteristics, "Vehicle") || characteristics.power !== undefined))
  );
}

function apply(working: Working, effect: LayerEffect, layer: Layer, entities: readonly Entity[]): void {
  const query = queryFor(working, effect);
  const changes = effect.changes.filter((_, index) => effect.layers[index] === layer);
  const origin: Origin = { label: effect.label, timestamp: effect.timestamp, changes, waitedFor: effect.waitedFor };
  const plain = changes.every(
    (change) => change.change === "boost" && typeof change.power === "number" && typeof change.toughness === "number",
  );
  const results: [number, Characteristics][] = [];
  for (const id of entities) {
    const object = isObject(id) ? working.state.objects[id] : undefined;
    const before = working.all[id];
    if (!object || !before || object.phasedOut !== undefined) continue;
    if (layer[0] === "7" && !takesStats(before, object)) continue;
    if (layer === "2" && object.zone !== "battlefield" && object.zone !== "stack") continue;
    const about = plain ? query : query.with({ affected: id });
    let after = before;
    for (const change of changes) after = applyChange(about, after, change, effect.key, effect.timestamp);
    results.push([id, { ...after, step: { before, layer, origin } }]);
  }
  for (const [id, characteristics] of results) working.all[id] = characteristics;
}

/** What the effect applies to and the numbers, players and subtypes that it would use, for comparing trials. */
function footprint(working: Working, effect: LayerEffect, layer: Layer): string {
  const query = queryFor(working, effect);
  const values = reach(working, effect).map((affected) =>
    effect.changes.map((change, index) => {
      if (effect.layers[index] !== layer) return affected;
      const about = query.with({ affected });
      if (change.change === "control") return [affected, about.refs(change.by)];
      if (change.change === "borrow abilities") return [affected, borrowed(about, change).map(({ key }) => key)];
      const object = addsOnlySubtypes(change) && isObject(affected) ? working.all[affected] : undefined;
      if (object)
        return [
          affected,
          applyChange(about, { ...object, subtypes: [] }, change, effect.key, effect.timestamp).subtypes,
        ];
      const sized = change.change === "boost" || change.change === "set stats";
      return sized ? [affected, about.amount(change.power ?? 0), about.amount(change.toughness ?? 0)] : affected;
    }),
  );
  return JSON.stringify(values);
}

/** 613.8a, by trial: apply each other effect to a scratch copy, and see which of them change this one. */
function dependencies(
  working: Working,
  effect: LayerEffect,
  waiting: readonly LayerEffect[],
  layer: Layer,
): LayerEffect[] {
  // A resolved spell's effect has fixed objects and numbers, so it depends on nothing, unless it adds a subtype that
  // needs a card type.
  if (!effect.instance && !(layer === "4" && effect.changes.some(addsOnlySubtypes))) return [];
  const suspects = waiting.filter(
    (other) =>
      other !== effect && other.defining === effect.defining && (working.thorough || couldDepend(effect, other, layer)),
  );
  const now = suspects.length > 0 ? footprint(working, effect, layer) : "";
  return suspects.filter((other) => {
    const trial = new Working(working.state, working.all.slice());
    apply(trial, other, layer, reach(working, other));
    return footprint(trial, effect, layer) !== now;
  });
}

/** 613.8b: the earliest effect that waits for no other, not counting those that wait for it in a loop. */
function nextEffect(working: Working, waiting: readonly LayerEffect[], layer: Layer): LayerEffect | undefined {
  if (waiting.length < 2) return waiting[0];
  const waits = new Map<LayerEffect, LayerEffect[]>();
  const waitsFor = (effect: LayerEffect): LayerEffect[] => {
    const found = waits.get(effect) ?? dependencies(working, effect, waiting, layer);
    waits.set(effect, found);
    return found;
  };
  const leadsTo = (from: LayerEffect, goal: LayerEffect, visited = new Set<LayerEffect>()): boolean =>
    from === goal || (!visited.has(from) && waitsFor(from).some((next) => leadsTo(next, goal, visited.add(from))));
  const next = waiting.find((effect) => waitsFor(effect).every((other) => leadsTo(other, effect))) ?? waiting[0];
  for (const [effect, others] of waits) {
    if (next && others.includes(next) && !leadsTo(next, effect)) effect.waitedFor = [...effect.waitedFor, next.label];
  }
  return next;
}

/** 208.3, 208.5: a creature without a power or toughness has 0, and a noncreature permanent has neither. */
function settleStats(characteristics: Characteristics, object: GameObject): Characteristics {
  if (isA(characteristics, "creature")) {
    return characteristics.power === undefined || characteristics.toughness === undefined
      ? { ...characteristics, power: characteristics.power ?? 0, toughness: characteristics.toughness ?? 0 }
      : characteristics;
  }
  return object.zone === "battlefield" && characteristics.power !== undefined
    ? { ...characteristics, power: undefined, toughness: undefined }
    : characteristics;
}

/** 613.3: characteristic-defining abilities first, then by timestamp. */
function inOrder(first: LayerEffect, second: LayerEffect): number {
  return Number(second.defining) - Number(first.defining) || first.timestamp - second.timestamp;
}

/** 613.6: an effect that began in layer 2 goes on with the same objects, but in its new words. */
function takeOver(effects: LayerEffect[], reworded: LayerEffect): void {
  const index = effects.findIndex(({ key, locked }) => key === reworded.key && locked);
  if (index >= 0) reworded.locked = effects.splice(index, 1)[0]?.locked;
}

function applyLayer(working: Working, effects: LayerEffect[], layer: Layer): void {
  const waiting = effects.filter((effect) => effect.layers.includes(layer)).sort(inOrder);
  const forbidding: [LayerEffect, readonly Entity[]][] = [];
  for (let effect = nextEffect(working, waiting, layer); effect; effect = nextEffect(working, waiting, layer)) {
    waiting.splice(waiting.indexOf(effect), 1);
    const entities = reach(working, effect);
    if (entities.length === 0) continue;
    effect.locked = entities;
    apply(working, effect, layer, entities);
    effect.waitedFor = [];
    if (layer === "6" && effect.changes.some((change) => change.change === "lose" && change.forbid))
      forbidding.push([effect, entities]);
    if (layer !== "3" && layer !== "6") continue;
    // Abilities just granted or reworded have effects of their own.
    for (const id of entities) {
      const object = working.state.objects[id];
      if (!object) continue;
      const added = staticEffects(object, working.characteristics(object)).filter(
        ({ instance }) => !effects.some((other) => other.instance === instance && other.context.source === id),
      );
      if (added.length === 0) continue;
      if (layer === "3") for (const reworded of added) takeOver(effects, reworded);
      effects.push(...added);
      waiting.push(...added.filter((other) => other.layers.includes(layer)));
      waiting.sort(inOrder);
    }
  }
  for (const [effect, entities] of forbidding) apply(working, effect, layer, entities);
}

/** A `thorough` run tries every pair of effects for dependency, where a usual one skips those that can't matter. */
export function derive(state: State, thorough = false): Derived {
  const objects: GameObject[] = [];
  const working = new Working(state, new Array<Characteristics | undefined>(state.objects.length), thorough);
  const effects = lastingEffects(state);
  for (const zone of ZONES) {
    for (const id of state.zones[zone]) {
      const object = state.objects[id];
      if (!object) continue;
      const characteristics = startingCharacteristics(state, object);
      working.all[id] = characteristics;
      objects.push(object);
      if (object.phasedOut === undefined)
        effects.push(...staticEffects(object, characteristics), ...markerEffects(object));
    }
  }
  for (const layer of LAYERS) {
    if (layer === "5")
      for (const object of objects) working.all[object.id] = addIntrinsic(working.characteristics(object));
    if (layer === "7a")
      for (const object of objects) working.all[object.id] = settleStats(working.characteristics(object), object);
    applyLayer(working, effects, layer);
  }
  return { characteristics: working.all, reusable: !effects.some(readsWholeState) };
}

const OFF_THE_BATTLEFIELD: Condition = {
  test: "not",
  of: { test: "matches", what: "self", filter: { zone: "battlefield" } },
};

/**
 * 400.11c: nothing affects a card outside the game but its own characteristic-defining abilities (604.3), and those
 * that work everywhere except on the battlefield (113.6c), which do there what they do in a hand.
 */
export function deriveOutside(state: State, inGame: Derived, card: GameObject): Characteristics {
  const printed = startingCharacteristics(state, card);
  const effects = staticEffects({ ...card, zone: "hand" }, printed).filter(
    ({ defining, condition }) => defining || same(condition, OFF_THE_BATTLEFIELD),
  );
  if (effects.length === 0) return printed;
  const working = new Working(state, [...inGame.characteristics]);
  working.all[card.id] = printed;
  for (const layer of LAYERS) applyLayer(working, effects, layer);
  return working.characteristics(card);
}
