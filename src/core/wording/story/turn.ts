/** The sentences of the story, for priority and the steps of a turn. */

import type { Step } from "../../../cards/index.ts";
import type { GameView } from "../../information.ts";
import type { ObjectId, PlayerId } from "../../state.ts";
import { listed, nameOf, namesIn, stepName, teamDoes, teamName } from "../names.ts";

export function effectsEnd(names: readonly string[]): string {
  return `The effect${names.length > 1 ? "s" : ""} of ${listed(names)} end${names.length > 1 ? "" : "s"}.`;
}

export function phasesOut(view: GameView, ids: readonly ObjectId[], along: readonly ObjectId[]): string {
  return `${namesIn(view, [...ids, ...along])} ${ids.length + along.length > 1 ? "phase" : "phases"} out.`;
}

export function phasesIn(view: GameView, all: readonly ObjectId[]): string {
  return `${namesIn(view, all)} ${all.length > 1 ? "phase" : "phases"} in.`;
}

export function passesPriority(view: GameView, passer: PlayerId): string {
  return `${teamDoes(view, passer, "passes", "pass")} priority.`;
}

export function allPass(): string {
  return "All players pass priority.";
}

export function controlsTurn(view: GameView, controller: PlayerId, active: PlayerId): string {
  return `${nameOf(view, controller)} makes all of ${teamName(view, active)}'s decisions this turn.`;
}

export function skipsTurn(view: GameView, player: PlayerId): string {
  return `${teamDoes(view, player, "skips", "skip")} a turn.`;
}

export function turnBegins(view: GameView, active: PlayerId, extra: PlayerId | undefined): string {
  return `${teamName(view, active)}'s ${extra === undefined ? "" : "extra "}turn begins.`;
}

export function stepBegins(view: GameView, active: PlayerId, step: Step): string {
  return `${teamName(view, active)}'s ${stepName(step)} begins.`;
}

export function doesNotUntap(view: GameView, id: ObjectId, source: ObjectId): string {
  return `${nameOf(view, id)} doesn't untap, because of ${nameOf(view, source)}.`;
}

export function damageWearsOff(): string {
  return "Damage wears off.";
}
