/** The doors of a Room (709.5). */

import type { ActionName, FaceDefinition } from "../cards/index.ts";
import { copiableValues } from "./layers/copiable.ts";
import type { GameEvent, GameObject, ObjectId, PlayerId, State } from "./state.ts";

/** The doors of a Room on the battlefield. Any other object has none. */
export function doorsOf(state: State, object: GameObject): readonly FaceDefinition[] {
  return object.zone === "battlefield" ? (copiableValues(state, object).doors ?? []) : [];
}

/** The Room's locked doors, each with its index among the card's halves. */
export function lockedDoors(state: State, object: GameObject): [number, FaceDefinition][] {
  return [...doorsOf(state, object).entries()].filter(([index]) => !object.unlocked?.includes(index));
}

/** What triggers see when this door of the object has just been unlocked (709.5h, 709.5i). */
export function unlocking(state: State, id: ObjectId, door: number, player: PlayerId): GameEvent[] {
  const object = state.objects[id];
  const name = object && copiableValues(state, object).doors?.[door]?.name;
  if (!object || name === undefined) return [];
  const fully: ActionName[] = lockedDoors(state, object).length === 0 ? ["fully unlock"] : [];
  const deeds: ActionName[] = [`unlock ${name}`, "unlock a door", ...fully];
  return deeds.map((deed) => ({
    kind: "action",
    name: deed,
    object: id,
    player,
  }));
}
