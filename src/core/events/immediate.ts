/** What the rules do the moment it is due, without waiting for state-based actions. */

import { has, hasSubtype, isA } from "../characteristics.ts";
import { checkAttackedPermanents } from "../combat/changes.ts";
import { followDayAndNight } from "../day-and-night.ts";
import { removeRingBearer } from "../effects/ring.ts";
import type { Game } from "../game.ts";
import { objectsIn, permanent } from "../information.ts";
import { prepareCopy } from "../prepared.ts";
import {
  type Context,
  type GameEvent,
  isObject,
  type LastingChange,
  type ObjectId,
  type ObjectInformation,
} from "../state.ts";
import { REASONS } from "../wording/reasons.ts";
import * as story from "../wording/story/events.ts";
import { phasesIn } from "../wording/story/turn.ts";
import { followDurations } from "./durations.ts";
import { zoneChange } from "./kinds.ts";

export const OUT_OF_COMBAT = {
  attacking: undefined,
  blocked: undefined,
  blocking: undefined,
  attackingNothing: undefined,
} as const;

export function stillHolds(game: Game, { until, context }: Pick<LastingChange, "until" | "context">): boolean {
  const strictly: Context = { ...context, presentOnly: true };
  return typeof until === "string" || game.query(strictly).holds(until.while);
}

/** 611.2b: ends each "for as long as" effect whose condition is no longer true. */
function endExpired(game: Game): void {
  for (const list of ["changes", "replacements", "delayed"] as const) {
    const ended = game.state[list].filter((lasting) => !stillHolds(game, lasting));
    if (ended.length === 0) continue;
    game.update({ [list]: game.state[list].filter((lasting) => !ended.includes(lasting)) });
    for (const { context } of ended) game.log("event", "611.2b", () => story.effectEnds(game.view, context.source));
  }
}

/** 702.75a, 406.3: each player who comes to control a permanent with hideaway may look at its card from then on. */
function shareHiddenCards(game: Game, { object: { id }, characteristics }: ObjectInformation): void {
  if (!has(characteristics, "hideaway")) return;
  for (const { object } of objectsIn(game.view, "exile"))
    if (object.exiledBy === id && object.faceDown)
      game.updateObject(object.id, { lookedAtBy: [...(object.lookedAtBy ?? []), characteristics.controller] });
}

/** 302.6, 506.4: a change of control restarts summoning sickness, and that or ceasing to be a creature ends its part in combat. */
function trackControl(game: Game, { object, characteristics }: ObjectInformation): void {
  const { id } = object;
  if (characteristics.controller !== object.controlledBy) {
    game.updateObject(id, {
      controlledBy: characteristics.controller,
      controlledSince: game.timestamp(),
      ...OUT_OF_COMBAT,
    });
    removeRingBearer(game, id);
    shareHiddenCards(game, { object, characteristics });
    game.log("event", "613.1b", () => story.controlChanges(game.view, characteristics.controller, id));
  } else if (
    (object.attacking !== undefined || object.blocking) &&
    (!isA(characteristics, "creature") || isA(characteristics, "battle"))
  ) {
    game.updateObject(id, OUT_OF_COMBAT);
    game.log("event", "506.4", () => story.leavesCombat(game.view, id));
  }
}

/**
 * 702.95e: unpairs a creature if it or its partner has left, phased out, changed control or stopped being a
 * creature.
 */
function checkPair(game: Game, { object, characteristics }: ObjectInformation, partner: ObjectId): void {
  const other = permanent(game.view, partner);
  const stays = (info: ObjectInformation): boolean =>
    isA(info.characteristics, "creature") && info.characteristics.controller === info.object.controlledBy;
  if (other?.object.pairedWith === object.id && stays(other) && stays({ object, characteristics })) return;
  if (game.state.objects[object.id]?.pairedWith === undefined) return;
  game.updateObject(object.id, { pairedWith: undefined });
  if (other?.object.pairedWith === object.id) game.updateObject(partner, { pairedWith: undefined });
  game.log("event", "702.95e", () => story.isUnpaired(game.view, object.id));
}

/** 702.131: the controller gets the city's blessing if they control ten or more permanents. */
export function ascend(game: Game, { characteristics: { controller } }: ObjectInformation): void {
  const { marks } = game.player(controller);
  if (
    marks.includes("city's blessing") ||
    objectsIn(game.view, "battlefield").filter(({ characteristics }) => characteristics.controller === controller)
      .length < 10
  )
    return;
  game.updatePlayer(controller, { marks: [...marks, "city's blessing"] });
  game.log("event", "702.131b", () => story.getsCitysBlessing(game.view, controller));
}

/** 702.195a: the controller gets an enduring story if they control three artifacts, Sagas or legendary permanents. */
function gainEnduringStory(
  game: Game,
  { characteristics: { controller } }: ObjectInformation,
  permanents: readonly ObjectInformation[],
): void {
  const { marks } = game.player(controller);
  const historic = permanents.filter(
    ({ characteristics }) =>
      characteristics.controller === controller &&
      (isA(characteristics, "artifact") ||
        hasSubtype(characteristics, "Saga") ||
        characteristics.supertypes.includes("legendary")),
  );
  if (marks.includes("enduring story") || historic.length < 3) return;
  game.updatePlayer(controller, { marks: [...marks, "enduring story"] });
  game.log("event", "702.195a", () => story.getsEnduringStory(game.view, controller));
}

/** 702.131d, 702.195c: these come before the game looks for triggers, so a permanent that enters is seen with them. */
export function gainBlessingsAndStories(game: Game, permanents: readonly ObjectInformation[]): void {
  for (const info of permanents) {
    if (has(info.characteristics, "ascend")) ascend(game, info);
    if (has(info.characteristics, "storied")) gainEnduringStory(game, info, permanents);
  }
}

/** 610.3: cards exiled until a permanent leaves come back as soon as it has. */
function returning(game: Game): GameEvent[] {
  return game.state.zones.exile.flatMap((id): GameEvent[] => {
    const object = game.state.objects[id];
    if (!object?.exiledUntil) return [];
    const { source, rivalOf } = object.exiledUntil;
    if (rivalOf === undefined ? game.state.objects[source] : rivalOf !== "due") return [];
    game.updateObject(id, { exiledUntil: undefined });
    const reason = rivalOf === "due" ? REASONS.newMonarch : REASONS.hasLeft(game.view, source);
    return [
      {
        kind: "move",
        object: id,
        from: "exile",
        to: object.exiledUntil.zone,
        arriving: { controller: object.owner },
        rule: "610.3",
        reason,
      },
    ];
  });
}

/** 800.4c: a permanent that has fallen back to a player who has left the game is exiled. */
function abandoned(game: Game, permanents: readonly ObjectInformation[]): GameEvent[] {
  if (game.state.result) return [];
  return permanents
    .filter(({ characteristics }) => game.player(characteristics.controller).lost)
    .map(({ object }) => zoneChange(game, object.id, "exile", { rule: "800.4c" }));
}

/** 610.4: permanents phased out until another leaves phase in as soon as it has. */
function phasingIn(game: Game): GameEvent[] {
  const due = game.state.zones.battlefield
    .flatMap((id) => game.state.objects[id] ?? [])
    .filter(({ phasedOutUntil }) => phasedOutUntil && !game.state.objects[phasedOutUntil.source]);
  if (due.length === 0) return [];
  const ids = due.map(({ id }) => id);
  for (const id of ids)
    game.updateObject(id, { phasedOut: undefined, phasedOutUntil: undefined, preparedCopy: undefined });
  game.log("event", "610.4", () => phasesIn(game.view, ids));
  return due.flatMap(({ id: object, phasedOutUntil }): GameEvent[] => [
    { kind: "action", name: "phase in", object },
    ...(phasedOutUntil?.tapped ? [{ kind: "tap", object } as const] : []),
  ]);
}

/**
 * Handles the changes that are due immediately. It makes those that aren't events itself, and returns the events for
 * the caller to perform.
 */
export function immediateEvents(game: Game): GameEvent[] {
  const phasedIn = phasingIn(game);
  endExpired(game);
  followDurations(game);
  const permanents = objectsIn(game.view, "battlefield");
  const lostControl: GameEvent[] = [];
  const keyworded: ObjectInformation[] = [];
  checkAttackedPermanents(game, permanents);
  for (const info of permanents) {
    if (info.object.pairedWith !== undefined) checkPair(game, info, info.object.pairedWith);
    if (info.object.marks.prepared !== undefined && info.object.preparedCopy === undefined) prepareCopy(game, info);
    if (info.characteristics.controller !== info.object.controlledBy)
      lostControl.push({
        kind: "action",
        name: "lose control",
        object: info.object.id,
        player: info.object.controlledBy,
      });
    trackControl(game, info);
    const { attachedTo, bestowed, id } = info.object;
    if (bestowed && (attachedTo === undefined || (isObject(attachedTo) && !game.state.objects[attachedTo]))) {
      game.updateObject(id, { bestowed: false, attachedTo: undefined });
      game.log("event", "702.103f", () => story.stopsBeingAura(game.view, id));
    }
    if (info.characteristics.abilities.length > 0) keyworded.push(info);
  }
  gainBlessingsAndStories(game, permanents);
  return [
    ...followDayAndNight(game, keyworded),
    ...returning(game),
    ...abandoned(game, permanents),
    ...phasedIn,
    ...lostControl,
  ];
}
