/** Looking at a state: its players, zones and objects. */

import type { Zone } from "../cards/index.ts";
import {
  type Characteristics,
  type Context,
  type Entity,
  type GameObject,
  isPlayer,
  type Memory,
  type ObjectId,
  type ObjectInformation,
  type PlayerId,
  type PlayerState,
  type State,
} from "./state.ts";

/** A state with characteristics: final ones, or those reached so far while the layers are being applied. */
export interface Lens {
  readonly state: State;
  characteristics(object: GameObject): Characteristics;
}

/** The object as it is now; undefined once it has moved on, and while it is phased out (702.26b). */
export function see(lens: Lens, id: ObjectId): ObjectInformation | undefined {
  const object = lens.state.objects[id];
  return object && object.phasedOut === undefined
    ? { object, characteristics: lens.characteristics(object) }
    : undefined;
}

/** The object as it is now, or as it last was. */
export function currentOrLastKnown(lens: Lens, id: ObjectId): ObjectInformation {
  const object = lens.state.objects[id];
  const seen = object ? { object, characteristics: lens.characteristics(object) } : lens.state.departed[id];
  if (!seen) throw new Error(`Object ${id} has never existed.`);
  return seen;
}

export function seeAll(lens: Lens, zone: Zone): ObjectInformation[] {
  const all: ObjectInformation[] = [];
  for (const id of lens.state.zones[zone]) {
    const seen = see(lens, id);
    if (seen) all.push(seen);
  }
  return all;
}

/** The object if it is on the battlefield now. */
export function permanent(lens: Lens, entity: Entity | undefined): ObjectInformation | undefined {
  const seen = entity === undefined || isPlayer(entity) ? undefined : see(lens, entity);
  return seen?.object.zone === "battlefield" ? seen : undefined;
}

/** What is attached to the object, or last was. */
export function attachmentsOf(lens: Lens, id: ObjectId): readonly ObjectInformation[] {
  const { objects, departed, zones } = lens.state;
  if (!objects[id]) return departed[id]?.attachments ?? [];
  return zones.battlefield
    .filter((other) => objects[other]?.attachedTo === id)
    .flatMap((other) => see(lens, other) ?? []);
}

/** One player's part of a zone, oldest arrival first. */
export function owned(state: State, player: PlayerId, zone: Zone): ObjectId[] {
  return state.zones[zone].filter((id) => state.objects[id]?.owner === player);
}

export function playerAt(state: State, player: PlayerId): PlayerState {
  const found = state.players[player];
  if (!found) throw new Error(`There is no player ${player}.`);
  return found;
}

/** The players still in the game in turn order, from the active player unless another is given (101.4). */
export function playersFrom(state: State, first: PlayerId = state.turn.active): PlayerId[] {
  const order = state.players.map((_, offset) => ((first + offset) % state.players.length) as PlayerId);
  return order.filter((player) => !playerAt(state, player).lost);
}

export function opponentsOf(state: State, player: PlayerId): PlayerId[] {
  return playersFrom(state).filter((other) => other !== player);
}

/** 508.5: the player attacked, or the one who controls the planeswalker or protects the battle attacked. */
export function defenderOf(lens: Lens, attacked: Entity): PlayerId {
  if (isPlayer(attacked)) return attacked;
  const { object, characteristics } = currentOrLastKnown(lens, attacked);
  return object.protector ?? characteristics.controller;
}

export function nameOf(lens: Lens, entity: Entity): string {
  if (isPlayer(entity)) return playerAt(lens.state, entity).name;
  const { object, characteristics } = currentOrLastKnown(lens, entity);
  if (object.ability) return `${nameOf(lens, object.ability.context.source)}'s ability`;
  return (
    characteristics.name ||
    (object.faceDown ? `${object.card.faces[0].name} (face down)` : `${object.card.name} (locked)`)
  );
}

/** "A", "A and B", "A, B and C"; a repeated name is counted. */
export function listed(names: readonly string[]): string {
  const parts = [...new Set(names)].map((name) => {
    const times = names.filter((other) => other === name).length;
    return times > 1 ? `${name} ×${times}` : name;
  });
  return parts.length < 2 ? (parts[0] ?? "nothing") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

export function namesIn(lens: Lens, entities: readonly Entity[]): string {
  return listed(entities.map((entity) => nameOf(lens, entity)));
}

export const NO_MEMORY: Memory = Object.freeze({ saved: {}, chosen: {} });

/** The context of an ability of this object, before anything has been announced or saved. */
export function contextOf({ object, characteristics }: ObjectInformation): Context {
  return {
    source: object.id,
    you: characteristics.controller,
    memory: NO_MEMORY,
    follow: [],
    x: object.zone === "stack" ? object.announced?.x : undefined,
  };
}
