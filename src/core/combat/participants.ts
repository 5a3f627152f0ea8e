/** Who and what is in combat. */

import { isA } from "../characteristics.ts";
import { defenderOf, objectsIn, permanent } from "../information.ts";
import { opponentsOf } from "../players.ts";
import { Unsupported } from "../refusal.ts";
import { type Entity, isPlayer, type ObjectInformation, type PlayerId } from "../state.ts";
import type { View } from "../view.ts";

/** 506.2: the opponents, their planeswalkers and the battles that they protect. */
export function attackable(view: View, player: PlayerId): Entity[] {
  const opponents = opponentsOf(view.state, player);
  const permanents = objectsIn(view, "battlefield").filter(
    ({ characteristics }) => isA(characteristics, "planeswalker") || isA(characteristics, "battle"),
  );
  return [
    ...opponents,
    ...permanents.map(({ object }) => object.id).filter((id) => opponents.includes(defenderOf(view, id))),
  ];
}

export function isStillAttackable(view: View, entity: Entity): boolean {
  return (
    (isPlayer(entity) || permanent(view, entity) !== undefined) &&
    attackable(view, view.state.turn.active).includes(entity)
  );
}

export function attackers(view: View): ObjectInformation[] {
  return objectsIn(view, "battlefield").filter(({ object }) => object.attacking !== undefined);
}

export function blockers(view: View): ObjectInformation[] {
  return objectsIn(view, "battlefield").filter(({ object }) => object.blocking !== undefined);
}

export function creaturesOf(view: View, player: PlayerId): ObjectInformation[] {
  return objectsIn(view, "battlefield").filter(
    ({ characteristics }) =>
      characteristics.controller === player && isA(characteristics, "creature") && !isA(characteristics, "battle"),
  );
}

/** Every way to take one option from each list, up to a bound. Undefined if there are more. */
export function combinations<Item>(lists: readonly (readonly Item[])[], bound = 20_000): Item[][] | undefined {
  if (lists.reduce((product, list) => product * list.length, 1) > bound) return undefined;
  return lists.reduce<Item[][]>(
    (partial, list) => partial.flatMap((start) => list.map((item) => [...start, item])),
    [[]],
  );
}

/** Every group of at most that many of the items, the empty one first. */
export function groupsUpTo<Item>(items: readonly Item[], size: number): Item[][] {
  const groups: Item[][] = [[]];
  for (const item of items) {
    if (groups.length > 5000)
      throw new Unsupported("There are too many possible blocks for the engine to compare. Use fewer creatures.");
    groups.push(...groups.filter((group) => group.length < size).map((group) => [...group, item]));
  }
  return groups;
}
