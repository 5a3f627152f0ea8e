/** What the rules themselves add to a permanent's entering, once replacement effects are done. */

import { offer, pickNumber, pickOne } from "../ask.ts";
import { has, hasSubtype, isA, lastChapter } from "../characteristics.ts";
import { attackable } from "../combat/participants.ts";
import type { Game } from "../game.ts";
import { offerTribute } from "../keywords/tribute.ts";
import { isActive, opponentsOf, playersFrom } from "../players.ts";
import { attachmentObstacle } from "../protection.ts";
import type { Characteristics } from "../state/characteristics.ts";
import type { Arriving, Entity, MoveEvent, ObjectInformation } from "../state.ts";
import { COMBAT_STEPS } from "../turn/steps.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/events.ts";
import * as story from "../wording/story/events.ts";
import { lookAhead } from "./replacement-effects.ts";

function startingChapter(game: Game, characteristics: Characteristics): number {
  const prompt = (): string => prompts.chooseChapter(characteristics.name);
  return pickNumber(
    game,
    { player: characteristics.controller, rule: "702.155b", prompt },
    1,
    lastChapter(characteristics),
  );
}

/** Adds the counters that a planeswalker (306.5b), battle (310.4b) or Saga (715.3a) enters with, and those of tribute. */
function intrinsicCounters(
  game: Game,
  info: ObjectInformation,
  counters: Arriving["counters"] = {},
): Arriving["counters"] {
  const { characteristics } = info;
  const all = { ...counters };
  const add = (kind: string, count = 0): void => {
    if (count > 0) all[kind] = (all[kind] ?? 0) + count;
  };
  if (isA(characteristics, "planeswalker")) add("loyalty", characteristics.loyalty);
  if (isA(characteristics, "battle")) add("defense", characteristics.defense);
  if (hasSubtype(characteristics, "Saga") && !characteristics.lostPrintedAbilities)
    add("lore", has(characteristics, "read ahead") ? startingChapter(game, characteristics) : 1);
  add("+1/+1", offerTribute(game, info));
  return all;
}

/** 702.145b: at night, a daybound card enters with its back face up. */
export function applyDaybound(game: Game, event: MoveEvent): MoveEvent {
  if (game.state.time !== "night" || game.state.objects[event.object]?.card.layout !== "transform") return event;
  return has(lookAhead(game.view, event).info.characteristics, "daybound")
    ? { ...event, arriving: { ...event.arriving, face: 1 } }
    : event;
}

/** 508.4, 508.4a, 506.3: only the attacking player's creature enters attacking, and only what can still be attacked. */
function whatItAttacks(game: Game, event: MoveEvent): Entity | undefined {
  const { attacking, attackingOneOf = [] } = event.arriving ?? {};
  const meant = attacking === undefined ? attackingOneOf : [attacking];
  if (meant.length === 0 || !COMBAT_STEPS.includes(game.state.turn.step)) return undefined;
  const { characteristics } = lookAhead(game.view, event).info;
  const { controller: player, name } = characteristics;
  if (!isActive(game.state, player) || !isA(characteristics, "creature") || isA(characteristics, "battle"))
    return undefined;
  const able = attackable(game.view, player).filter((entity) => meant.includes(entity));
  return pickOne(game, { player, rule: "508.4", prompt: () => prompts.whatItAttacks(name) }, offer(game, able));
}

/**
 * Decides what an entering permanent enchants, who protects it and which counters it gets. Returns undefined if it
 * can't enter after all.
 */
export function completeEntering(game: Game, event: MoveEvent): MoveEvent | undefined {
  const id = event.object;
  const { view, info } = lookAhead(game.view, event);
  const player = info.characteristics.controller;
  const name = nameOf(view, id);
  if (!event.setup && view.rulesOn(id, "can't enter").length > 0) {
    game.log("near miss", "614.17d", () => story.cannotEnter(name));
    return undefined;
  }
  let { attachedTo, protector } = event.arriving ?? {};
  if (hasSubtype(info.characteristics, "Aura") && !(event.setup && attachedTo !== undefined)) {
    const everything: Entity[] = [
      ...view.state.zones.battlefield,
      ...view.state.zones.graveyard,
      ...playersFrom(view.state),
    ];
    const hosts = (attachedTo === undefined ? (event.arriving?.hostUndefined ? [] : everything) : [attachedTo]).filter(
      (host) => !attachmentObstacle(view, info, host),
    );
    attachedTo = pickOne(
      game,
      { player, rule: "303.4f", prompt: () => prompts.whatToEnchant(name) },
      offer(game, hosts),
    );
    if (attachedTo === undefined && !event.setup) {
      game.log("near miss", event.arriving?.hostUndefined ? "303.4i" : "303.4g", () => story.nothingToEnchant(name));
      return undefined;
    }
  } else if (attachedTo !== undefined && !event.setup && attachmentObstacle(view, info, attachedTo)) {
    attachedTo = undefined;
  }
  if (isA(info.characteristics, "battle")) {
    const able = hasSubtype(info.characteristics, "Siege") ? opponentsOf(game.state, player) : [player];
    protector = pickOne(game, { player, rule: "310.9a", prompt: () => prompts.whoProtects(name) }, offer(game, able));
  }
  const counters = intrinsicCounters(game, info, event.arriving?.counters);
  // 506.3a: only a creature enters attacking, and its counters may be what makes it one.
  const attacking = whatItAttacks(game, { ...event, arriving: { ...event.arriving, counters } });
  return {
    ...event,
    arriving: {
      ...event.arriving,
      attachedTo,
      protector,
      attacking,
      counters,
    },
  };
}
