/** The state-based actions that destroy a permanent or put it into its owner's graveyard. */

import { offer, pickOne } from "../ask.ts";
import { hasSubtype, isA, lastChapter } from "../characteristics.ts";
import { zoneChange } from "../events/kinds.ts";
import type { Game } from "../game.ts";
import { lethalAmount } from "../lethal-damage.ts";
import { attachmentObstacle } from "../protection.ts";
import type { MoveEvent } from "../state/event.ts";
import type { GameEvent, GameObject, ObjectInformation } from "../state.ts";
import { pendingTriggersOf } from "../triggers/pending.ts";
import * as prompts from "../wording/prompts/state-based.ts";
import { REASONS } from "../wording/reasons.ts";

function toGraveyard(game: Game, { id }: GameObject, rule: string, reason: string): MoveEvent {
  return zoneChange(game, id, "graveyard", { rule, reason });
}

/** 704.5f. */
function zeroToughness(game: Game, { object, characteristics }: ObjectInformation): GameEvent | undefined {
  if (!isA(characteristics, "creature") || (characteristics.toughness ?? 0) > 0) return undefined;
  return toGraveyard(game, object, "704.5f", REASONS.noToughness);
}

/** 704.5g. */
function lethalDamage(game: Game, info: ObjectInformation): GameEvent | undefined {
  const { object, characteristics } = info;
  if (!isA(characteristics, "creature") || object.damage === 0 || object.damage < lethalAmount(game.view, info))
    return undefined;
  return { kind: "destroy", object: object.id, rule: "704.5g", reason: REASONS.lethalDamage };
}

/** 704.5h. */
function deathtouchDamage({ object, characteristics }: ObjectInformation): GameEvent | undefined {
  if (!object.deathtouched || !isA(characteristics, "creature")) return undefined;
  return { kind: "destroy", object: object.id, rule: "704.5h", reason: REASONS.deathtouch };
}

/** 704.5i. */
function zeroLoyalty(game: Game, { object, characteristics }: ObjectInformation): GameEvent | undefined {
  if (!isA(characteristics, "planeswalker") || object.counters.loyalty) return undefined;
  return toGraveyard(game, object, "704.5i", REASONS.noLoyalty);
}

/** 704.5j. */
function legendRule(game: Game, permanents: readonly ObjectInformation[]): GameEvent[] {
  const legends = permanents.filter(
    ({ object, characteristics }) =>
      characteristics.supertypes.includes("legendary") &&
      characteristics.name &&
      game.view.rulesOn(object.id, "ignores legend rule").length === 0,
  );
  const groups = Map.groupBy(legends, ({ characteristics }) => `${characteristics.controller} ${characteristics.name}`);
  return [...groups.values()].flatMap((group) => {
    const { controller: player, name } = (group[0] as ObjectInformation).characteristics;
    const options = offer(
      game,
      group.map(({ object }) => object.id),
    );
    const kept = pickOne(game, { player, rule: "704.5j", prompt: () => prompts.whichLegendToKeep(name) }, options);
    return group
      .filter(({ object }) => object.id !== kept)
      .map(({ object }) => toGraveyard(game, object, "704.5j", REASONS.legendRule));
  });
}

/** The timestamp since which the permanent has been a world: its arrival, or a later effect that made it one. */
function worldSince({ object, characteristics }: ObjectInformation): number {
  let { step } = characteristics;
  while (step?.before.supertypes.includes("world")) step = step.before.step;
  return step && step.origin.timestamp > object.timestamp ? step.origin.timestamp : (object.arrivedAt ?? 0);
}

/** 704.5k. */
function worldRule(game: Game, permanents: readonly ObjectInformation[]): GameEvent[] {
  const worlds = permanents.filter(({ characteristics }) => characteristics.supertypes.includes("world"));
  return worlds
    .filter((world) => worlds.some((other) => other !== world && worldSince(other) >= worldSince(world)))
    .map(({ object }) => toGraveyard(game, object, "704.5k", REASONS.worldRule));
}

/** 704.5m. A bestowed Aura becomes unattached instead (702.103f). */
export function illegalAura(game: Game, info: ObjectInformation): GameEvent | undefined {
  const { object, characteristics } = info;
  if (!hasSubtype(characteristics, "Aura") || object.bestowed) return undefined;
  const obstacle =
    object.attachedTo === undefined ? REASONS.unattached : attachmentObstacle(game.view, info, object.attachedTo);
  return obstacle ? toGraveyard(game, object, "704.5m", obstacle) : undefined;
}

/** 704.5s. */
function finishedSaga(game: Game, { object, characteristics }: ObjectInformation): GameEvent | undefined {
  const last = hasSubtype(characteristics, "Saga") ? lastChapter(characteristics) : 0;
  if (last === 0 || (object.counters.lore ?? 0) < last) return undefined;
  const pending = pendingTriggersOf(game.state, object.id);
  if (pending.some(({ definition }) => definition.kind === "triggered" && "chapters" in definition.trigger))
    return undefined;
  return {
    ...toGraveyard(game, object, "704.5s", REASONS.lastChapter),
    how: "sacrifice",
    player: characteristics.controller,
  };
}

/** 704.5v for a Siege, which waits for its triggered abilities, and 704.5w for any other battle. */
function zeroDefense(game: Game, { object, characteristics }: ObjectInformation): GameEvent | undefined {
  if (!isA(characteristics, "battle") || object.counters.defense) return undefined;
  if (!hasSubtype(characteristics, "Siege")) return toGraveyard(game, object, "704.5w", REASONS.noDefense);
  return pendingTriggersOf(game.state, object.id).length > 0
    ? undefined
    : toGraveyard(game, object, "704.5v", REASONS.noDefense);
}

/** 704.5z. */
function olderRoles(game: Game, permanents: readonly ObjectInformation[]): GameEvent[] {
  const roles = permanents.filter(({ characteristics }) => characteristics.subtypes.includes("Role"));
  const groups = Map.groupBy(
    roles,
    ({ object, characteristics }) => `${characteristics.controller} ${object.attachedTo}`,
  );
  return [...groups.values()].flatMap((group) =>
    group
      .filter(({ object }) => group.some((other) => other.object.timestamp > object.timestamp))
      .map(({ object }) => toGraveyard(game, object, "704.5z", REASONS.newerRole)),
  );
}

/** One event for each permanent that leaves. One that would be both destroyed and put into a graveyard can't regenerate. */
export function departures(game: Game, permanents: readonly ObjectInformation[]): GameEvent[] {
  const events = [
    ...permanents.flatMap(
      (info) =>
        zeroToughness(game, info) ??
        zeroLoyalty(game, info) ??
        zeroDefense(game, info) ??
        illegalAura(game, info) ??
        finishedSaga(game, info) ??
        lethalDamage(game, info) ??
        deathtouchDamage(info) ??
        [],
    ),
    ...legendRule(game, permanents),
    ...worldRule(game, permanents),
    ...olderRoles(game, permanents),
  ];
  return events.filter(
    (event) => (events.find(({ kind, object }) => kind === "move" && object === event.object) ?? event) === event,
  );
}
