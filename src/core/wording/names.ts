/** What the story calls objects and players. */

import type { Step, Zone } from "../../cards/index.ts";
import { currentOrLastKnown, type GameView } from "../information.ts";
import { hasTeammate, playerAt, teamOf } from "../players.ts";
import { type Entity, isPlayer, type PlayerId } from "../state.ts";

export function nameOf(view: GameView, entity: Entity): string {
  if (isPlayer(entity)) return playerAt(view.state, entity).name;
  const { object, characteristics } = currentOrLastKnown(view, entity);
  if (object.ability) return `${nameOf(view, object.ability.context.source)}'s ability`;
  if (characteristics.name) return characteristics.name;
  if (object.faceDown) return `${object.card.faces[0].name} (face down)`;
  return `${object.card.name} (${characteristics.subtypes.includes("Room") ? "locked" : "no name"})`;
}

/** "A", "A and B", "A, B and C"; a repeated name is counted. */
export function listed(names: readonly string[]): string {
  const parts = [...new Set(names)].map((name) => {
    const times = names.filter((other) => other === name).length;
    return times > 1 ? `${name} ×${times}` : name;
  });
  return parts.length < 2 ? (parts[0] ?? "nothing") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

export function namesIn(view: GameView, entities: readonly Entity[]): string {
  return listed(entities.map((entity) => nameOf(view, entity)));
}

/** "exile", "the graveyard", "outside the game". */
export function zoneName(zone: Zone | "outside"): string {
  if (zone === "outside") return "outside the game";
  return zone === "exile" ? zone : `the ${zone === "command" ? "command zone" : zone}`;
}

export function stepName(step: Step): string {
  return `${step} ${step.endsWith("main") ? "phase" : "step"}`;
}

/** "Alice", or "Alice and Bob" where they are a team. */
export function teamName(view: GameView, player: PlayerId): string {
  return namesIn(view, teamOf(view.state, player));
}

/** The name of the player's team, and the form of a verb that goes with it. */
export function teamDoes(view: GameView, player: PlayerId, alone: string, together: string): string {
  return `${teamName(view, player)} ${hasTeammate(view.state, player) ? together : alone}`;
}
