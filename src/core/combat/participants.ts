/** Who and what is in combat. */

import { isA } from "../characteristics.ts";
import { defenderOf, objectsIn, permanent } from "../information.ts";
import { opponentsOf, playerAt, primaryActivePlayer, teamOf } from "../players.ts";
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
  // 704.5x: a battle goes on being attacked after its protector has left the game.
  const protector = isPlayer(entity) ? undefined : permanent(view, entity)?.object.protector;
  if (protector !== undefined && playerAt(view.state, protector).lost) return true;
  return (
    (isPlayer(entity) || permanent(view, entity) !== undefined) &&
    attackable(view, primaryActivePlayer(view.state)).includes(entity)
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

export function creaturesOfTeam(view: View, player: PlayerId): ObjectInformation[] {
  return teamOf(view.state, player).flatMap((member) => creaturesOf(view, member));
}
