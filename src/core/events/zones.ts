/** Making objects, and the one function that moves them between zones. */

import type { CardDefinition, Zone } from "../../cards/index.ts";
import { asComponent, representedBy } from "../components.ts";
import type { Game } from "../game.ts";
import { attachmentsOf, currentOrLastKnown, owned } from "../information.ts";
import { LIMITS, LimitReached } from "../refusal.ts";
import {
  type Arriving,
  type Component,
  componentsOf,
  type GameObject,
  type LastingChange,
  type Movement,
  type ObjectId,
  type State,
} from "../state.ts";
import type { View } from "../view.ts";
import * as refusals from "../wording/refusals/events.ts";

type Identity = Pick<GameObject, "kind" | "card" | "owner">;

function blank(id: ObjectId, { kind, card, owner }: Identity): GameObject {
  return {
    id,
    key: id,
    kind,
    card,
    owner,
    face: 0,
    zone: "outside",
    controller: owner,
    timestamp: 0,
    arrivedOnTurn: 0,
    controlledBy: owner,
    controlledSince: 0,
    tapped: false,
    damage: 0,
    counters: {},
    counterTimestamps: {},
    items: [],
    stickers: [],
    chosen: {},
    marks: {},
    uses: {},
  };
}

/**
 * Keeps the cached layers when the object is an ability. One on the stack has no characteristics but its text (405.4),
 * so it changes no layer.
 */
function sameLayers({ state }: Game, { ability }: GameObject): Partial<State> {
  return ability ? { layerInputs: state.layerInputs } : {};
}

/** Creates an object. It is outside every zone unless `identity` gives one. */
export function createObject(game: Game, identity: Identity & Partial<GameObject>): ObjectId {
  const { objects, zones } = game.state;
  if (Object.values(zones).reduce((total, zone) => total + zone.length, 0) >= LIMITS.objects) {
    throw new LimitReached(refusals.tooManyObjects());
  }
  const id = objects.length as ObjectId;
  const object = { ...blank(id, identity), timestamp: game.timestamp(), ...identity, id, key: id };
  const placed = object.zone === "outside" ? zones : { ...zones, [object.zone]: [...zones[object.zone], id] };
  game.update({ objects: [...objects, object], zones: placed, ...sameLayers(game, object) });
  return id;
}

export function simpleCard(face: CardDefinition["faces"][0]): CardDefinition {
  return { name: face.name, layout: "normal", faces: [face] };
}

function without(zones: State["zones"], { id, zone }: GameObject): State["zones"] {
  return zone === "outside" ? zones : { ...zones, [zone]: zones[zone].filter((other) => other !== id) };
}

/** Takes the object out of the game. `before` gives its last known information. */
export function removeObject(
  game: Game,
  id: ObjectId,
  before: View,
  successors: readonly ObjectId[] = [],
  resolved?: boolean,
): void {
  const object = game.state.objects[id];
  if (!object) return;
  const last = before.state.objects[id] ? currentOrLastKnown(before, id) : currentOrLastKnown(game.view, id);
  const departed = game.state.departed.slice();
  departed[id] = {
    ...last,
    successors,
    resolved,
    attachments: object.zone === "battlefield" ? attachmentsOf(before, id) : undefined,
  };
  game.update({
    objects: game.state.objects.with(id, undefined),
    departed,
    zones: without(game.state.zones, object),
    ...sameLayers(game, object),
  });
}

/** 713.6, 123.5a: the two cards are one permanent, which has the stickers of both. */
function meldedWith(
  old: GameObject,
  { counterpart, face }: NonNullable<Arriving["meld"]>,
  timestamp: number,
): Partial<GameObject> {
  const stickers = [...old.stickers, ...counterpart.stickers]
    .toSorted((first, second) => first.timestamp - second.timestamp)
    .map((sticker, index) => ({ ...sticker, timestamp: timestamp + index + 1 }));
  return { ...representedBy([old, counterpart].map(asComponent)), melded: face, stickers };
}

/** 400.7: the new object keeps nothing of the old but what the rules carry over. */
function arrival(
  old: GameObject,
  id: ObjectId,
  event: Movement,
  to: Zone,
  timestamp: number,
  turn: number,
): GameObject {
  const { arriving = {} } = event;
  const inPlay = to === "battlefield" || to === "stack";
  const controller = inPlay ? (arriving.controller ?? old.owner) : old.owner;
  const resolving = event.how === "resolve" && to === "battlefield";
  const hidden = to === "hand" || to === "library";
  return {
    ...blank(id, old),
    key: old.key,
    kind: resolving && old.kind === "copy" ? "token" : old.kind,
    zone: to,
    controller,
    controlledBy: controller,
    controlledSince: timestamp,
    timestamp,
    arrivedOnTurn: turn,
    previous: old.id,
    commander: old.commander,
    // 123.5, 613.7k: stickers stay on in public zones, in the same order, just after the object's timestamp.
    stickers: hidden ? [] : old.stickers.map((sticker, index) => ({ ...sticker, timestamp: timestamp + index + 1 })),
    face: inPlay ? (arriving.face ?? (resolving || old.zone === "outside" ? old.face : 0)) : 0,
    faceDown:
      inPlay || arriving.faceDown === "hidden"
        ? (arriving.faceDown ?? (resolving ? old.faceDown : undefined))
        : undefined,
    ...(arriving.fused && to === "stack" && { fused: true }),
    ...(to === "exile" && {
      exiledBy: arriving.exiledBy,
      exiledThrough: arriving.exiledThrough,
      lookedAtBy: arriving.lookedAtBy,
      exiledUntil: arriving.exiledUntil,
      attachedTo: arriving.attachedTo,
    }),
    ...(resolving && { announced: old.announced, bestowed: old.bestowed }),
    ...(to === "battlefield" && {
      tapped: arriving.tapped ?? false,
      attacking: arriving.attacking,
      blocked: undefined,
      attachedTo: arriving.attachedTo,
      // 707.9: the exceptions that a spell was copied with stay with the token that it becomes.
      copied: arriving.copied ?? (resolving && old.kind === "copy" ? old.copied : undefined),
      faceDownAs: arriving.faceDownAs,
      protector: arriving.protector,
      putBy: arriving.putBy,
      unlocked: resolving && old.card.layout === "split" ? [old.face] : undefined,
      chosen: old.chosen,
      chosenAt: old.chosenAt,
      usedFor: old.usedFor,
    }),
    ...(to === "battlefield" && arriving.meld && meldedWith(old, arriving.meld, timestamp)),
  };
}

function inserted(state: State, object: GameObject, to: Zone, event: Movement): readonly ObjectId[] {
  const zone = state.zones[to];
  const position = to === "library" ? event.arriving?.position : undefined;
  if (position === "bottom") return [object.id, ...zone];
  if (typeof position !== "number" || position <= 1) return [...zone, object.id];
  const above = owned(state, object.owner, "library").at(1 - position);
  return zone.toSpliced(above === undefined ? 0 : zone.indexOf(above), 0, object.id);
}

/**
 * 613.7n: the changes that a permanent enters with get timestamps after its own static abilities. A copy effect has a
 * layer to itself.
 */
function changesOnArrival(event: Movement, id: ObjectId, after: number): LastingChange[] {
  return (event.arriving?.changes ?? []).map((lasting, index) => ({
    ...lasting,
    affects: { fixed: [id] },
    timestamp: lasting.changes[0]?.change === "become" ? lasting.timestamp : after + index + 1,
  }));
}

/** The effects on a spell, made to apply as well to the permanent that it becomes or merges with. */
export function extendedTo(changes: State["changes"], spell: ObjectId, id: ObjectId): State["changes"] {
  return changes.map((lasting) =>
    "fixed" in lasting.affects && lasting.affects.fixed.includes(spell)
      ? { ...lasting, affects: { fixed: [...lasting.affects.fixed, id] } }
      : lasting,
  );
}

/** 400.7a: effects on a permanent spell go on applying to the permanent, along with those that it enters with. */
function carriedChanges(state: State, event: Movement, old: ObjectId, { id, stickers }: GameObject): State["changes"] {
  const carried = event.how === "resolve" ? extendedTo(state.changes, old, id) : state.changes;
  return [...carried, ...changesOnArrival(event, id, state.clock + stickers.length)];
}

function addArrival(game: Game, event: Movement, old: GameObject, to: Zone, arrivedAt: number): void {
  const id = game.state.objects.length as ObjectId;
  const object = { ...arrival(old, id, event, to, game.timestamp(), game.state.turn.number), arrivedAt };
  const { state } = game;
  // 508.4d: a creature that enters attacking once blockers have been declared is unblocked.
  const afterBlocks = object.attacking !== undefined && state.turn.step !== "declare attackers";
  game.update({
    objects: [...state.objects, afterBlocks ? { ...object, blocked: false } : object],
    zones: { ...state.zones, [to]: inserted(state, object, to, event) },
    changes: to === "battlefield" ? carriedChanges(state, event, old.id, object) : state.changes,
    clock: state.clock + object.stickers.length + (event.arriving?.changes?.length ?? 0),
  });
}

/** Each of the object's components becomes a new object in the new zone. Returns the first of them. */
export function moveObject(game: Game, event: Movement, old: GameObject, to: Zone, before: View): ObjectId {
  const first = game.state.objects.length as ObjectId;
  const { order, apart, arriving } = event;
  const place = ({ key }: Component): number => order?.indexOf(key) ?? 0;
  const components = componentsOf(old).toSorted((one, other) => place(one) - place(other));
  const successors = components.map((_, offset) => (first + offset) as ObjectId);
  removeObject(
    game,
    old.id,
    before,
    successors,
    to === "battlefield" && (event.how === "resolve" || old.zone === "outside"),
  );
  if (to === "battlefield" && arriving?.meld) removeObject(game, arriving.meld.counterpart.id, before, successors);
  for (const component of components) {
    const stickers = component.key === (arriving?.stickersOn ?? components[0]?.key) ? old.stickers : [];
    const part = { ...old, ...asComponent(component), stickers };
    if (apart?.keys.includes(component.key)) addArrival(game, apart, part, apart.to, before.state.clock);
    else addArrival(game, event, part, to, before.state.clock);
  }
  return first;
}

/** 614.12: the state with the object already on the battlefield as it would enter, still under its old id. */
export function asIfEntered(state: State, event: Movement, old: GameObject): State {
  const object = {
    ...arrival(old, old.id, event, "battlefield", state.clock + 1, state.turn.number),
    counters: event.arriving?.counters ?? {},
  };
  const zones = without(state.zones, old);
  const others =
    event.how === "resolve"
      ? state.changes
      : state.changes.filter(({ affects }) => !("fixed" in affects && affects.fixed.includes(old.id)));
  return {
    ...state,
    objects: state.objects.with(old.id, object),
    zones: { ...zones, battlefield: [...zones.battlefield, old.id] },
    changes: [...others, ...changesOnArrival(event, old.id, state.clock + 1 + object.stickers.length)],
    prospect: old.id,
    layerInputs: {},
  };
}
