/** How the state names players and objects. */

export type PlayerId = number & { readonly brand: "player" };
/** An object gets a new id in each new zone (400.7). */
export type ObjectId = number & { readonly brand: "object" };
export type Entity = PlayerId | ObjectId;

/** Players are numbered in turn order from 0, and objects from here. */
export const FIRST_OBJECT = 8;

export function isPlayer(entity: Entity): entity is PlayerId {
  return entity < FIRST_OBJECT;
}

export function isObject(entity: Entity): entity is ObjectId {
  return entity >= FIRST_OBJECT;
}
