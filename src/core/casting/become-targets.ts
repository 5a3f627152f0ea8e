/** The events of becoming a target, which abilities can trigger on. */

import { recipient } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { areOpponents } from "../players.ts";
import { targetsOf } from "../query/filters.ts";
import { type Entity, type GameEvent, isPlayer, type ObjectId } from "../state.ts";

function targetEvents(id: ObjectId, targets: readonly Entity[]): GameEvent[] {
  return [...new Set(targets)].map((entity) => ({ kind: "target", source: id, ...recipient(entity) }));
}

/** Lets "becomes the target" abilities see the targets of a copy, or changed targets. */
export function becomeNewTargets(game: Game, id: ObjectId, targets: readonly Entity[]): void {
  if (targets.length > 0) performEvents(game, targetEvents(id, targets));
}

/**
 * Lets "becomes the target" abilities see the targets of a spell or ability that a player has put on the stack.
 * Targeting may also be a crime (700.13).
 */
export function becomeTargets(game: Game, id: ObjectId): void {
  const info = currentOrLastKnown(game.view, id);
  const player = info.characteristics.controller;
  const targets = targetsOf(info);
  const wronged = (entity: Entity): boolean => {
    if (isPlayer(entity)) return areOpponents(game.state, entity, player);
    const { object, characteristics } = currentOrLastKnown(game.view, entity);
    return (
      ["battlefield", "stack", "graveyard"].includes(object.zone) &&
      areOpponents(game.state, characteristics.controller, player)
    );
  };
  const crime: GameEvent[] = targets.some(wronged) ? [{ kind: "action", name: "commit a crime", player }] : [];
  if (targets.length > 0) performEvents(game, [...targetEvents(id, targets), ...crime]);
}
