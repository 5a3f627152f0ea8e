/** Turning permanents over. */

import { has, isPermanentCard } from "../characteristics.ts";
import { revealIfFaceDown } from "../events/face-down.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import type { ObjectInformation } from "../state/characteristics.ts";
import type { Context } from "../state/context.ts";
import * as story from "../wording/story/effects.ts";
import { causedBy, type EffectOf, onBattlefield, pickObjects } from "./objects.ts";
import type { Outcome } from "./outcome.ts";
import { changeWithoutEvent } from "./without-event.ts";

/** 701.27: only a double-faced permanent, and not if it has transformed since its own ability was put on the stack. */
function canTransform({ object, characteristics }: ObjectInformation, context: Context, game: Game): boolean {
  const other = object.card.faces[1 - object.face];
  const twoFaced = object.card.layout === "transform" || object.card.layout === "modal";
  const top = game.state.objects[game.state.zones.stack.at(-1) ?? -1];
  const changedSince =
    object.id === context.source && top?.ability?.context.source === object.id && object.timestamp > top.timestamp;
  const locked = has(characteristics, "daybound") || has(characteristics, "nightbound");
  return twoFaced && other !== undefined && isPermanentCard(other) && !object.faceDown && !changedSince && !locked;
}

type Turning = EffectOf<"transform" | "turn face up" | "turn face down">;

export function canTurnOver(game: Game, context: Context, deed: Turning["do"], info: ObjectInformation): boolean {
  const { faceDown, card } = info.object;
  if (!onBattlefield(info)) return false;
  if (deed === "transform") return canTransform(info, context, game);
  if (deed === "turn face up") return faceDown !== undefined && isPermanentCard(card.faces[0]);
  return !faceDown && card.layout !== "transform" && card.layout !== "modal";
}

export function turnOver(game: Game, context: Context, effect: Turning): Outcome {
  const able = (info: ObjectInformation): boolean => canTurnOver(game, context, effect.do, info);
  const entities = pickObjects(game, context, effect.what, { verb: effect.do, able });
  if (effect.do === "turn face up" && !(typeof effect.what === "object" && effect.what.ref === "chosen")) {
    // 701.40g: an instant or sorcery is only shown, and stays face down.
    const stuck = pickObjects(game, context, effect.what, {
      verb: effect.do,
      able: (info) => onBattlefield(info) && !able(info),
    });
    for (const id of stuck) revealIfFaceDown(game, game.state.objects[id], "701.40g");
  }
  const kind = effect.do;
  if (kind !== "turn face down")
    performEvents(
      game,
      entities.map((object) => ({ kind, object, ...causedBy(context) })),
    );
  else
    changeWithoutEvent(
      game,
      entities,
      () => ({ faceDown: "morph", timestamp: game.timestamp() }),
      "708.2a",
      story.isTurnedFaceDown(),
    );
  return { entities, done: entities.length > 0 };
}
