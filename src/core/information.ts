/** Information about objects: what they are now, or their last known information. */

import type { Zone } from "../cards/index.ts";
import {
  type Characteristics,
  type Entity,
  type GameObject,
  isPlayer,
  type ObjectId,
  type ObjectInformation,
  type PlayerId,
  type State,
} from "./state.ts";

/** A state with characteristics: final ones, or those reached so far while the layers are being applied. */
export interface GameView {
  readonly state: State;
  characteristics(object: GameObject): Characteristics;
  /** Absent while characteristics are being worked out, since goading is a change to the rules. */
  isGoaded?(id: ObjectId): boolean;
}

/** The object as it is now; undefined once it has moved on, and while it is phased out (702.26b). */
export function currentInformation(view: GameView, id: ObjectId): ObjectInformation | undefined {
  const object = view.state.objects[id];
  return object && object.phasedOut === undefined
    ? { object, characteristics: view.characteristics(object) }
    : undefined;
}

/** The object as it is now or, if it has left its zone, its last known information. */
export function currentOrLastKnown(view: GameView, id: ObjectId): ObjectInformation {
  const object = view.state.objects[id];
  if (object?.phasedOut !== undefined && object.phasedOutAs) return { object, characteristics: object.phasedOutAs };
  const info = object ? { object, characteristics: view.characteristics(object) } : view.state.departed[id];
  if (!info) throw new Error(`Object ${id} has never existed.`);
  return info;
}

export function objectsIn(view: GameView, zone: Zone): ObjectInformation[] {
  const all: ObjectInformation[] = [];
  for (const id of view.state.zones[zone]) {
    const info = currentInformation(view, id);
    if (info) all.push(info);
  }
  return all;
}

/** The object if it is on the battlefield now. */
export function permanent(view: GameView, entity: Entity | undefined): ObjectInformation | undefined {
  const info = entity === undefined || isPlayer(entity) ? undefined : currentInformation(view, entity);
  return info?.object.zone === "battlefield" ? info : undefined;
}

/** What is attached to the object or, if the object has left, what was attached to it then. */
export function attachmentsOf(view: GameView, id: ObjectId): readonly ObjectInformation[] {
  const { objects, departed, zones } = view.state;
  if (!objects[id]) return departed[id]?.attachments ?? [];
  return zones.battlefield
    .filter((other) => objects[other]?.attachedTo === id)
    .flatMap((other) => currentInformation(view, other) ?? []);
}

/** One player's part of a zone, oldest arrival first. */
export function owned(state: State, player: PlayerId, zone: Zone): ObjectId[] {
  return state.zones[zone].filter((id) => state.objects[id]?.owner === player);
}

/** 508.5: the player attacked, or the one who controls the planeswalker or protects the battle attacked. */
export function defenderOf(view: GameView, attacked: Entity): PlayerId {
  if (isPlayer(attacked)) return attacked;
  const { object, characteristics } = currentOrLastKnown(view, attacked);
  return object.protector ?? characteristics.controller;
}

/** The attacker and the others that are still in its band (702.22e, 702.22f). */
export function bandOf({ turn, objects }: State, attacker: ObjectId): readonly ObjectId[] {
  const attacks = (id: ObjectId): boolean => objects[id]?.attacking !== undefined;
  return (attacks(attacker) && turn.bands?.find((band) => band.includes(attacker))?.filter(attacks)) || [attacker];
}

/** What the creature is attacking. It may still be an attacking creature when that is nothing (506.4c). */
export function attackedBy({ attacking, attackingNothing }: GameObject): Entity | undefined {
  return attackingNothing ? undefined : attacking;
}

/** Bottom first. A token that has been put there and hasn't yet ceased to exist is not a card (108.2b). */
export function cardsInLibrary(state: State, player: PlayerId): ObjectId[] {
  return owned(state, player, "library").filter((id) => state.objects[id]?.kind !== "token");
}
