/** Turning permanents over. */

import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { has } from "../characteristics.ts";
import { canTurnFaceDown, canTurnFaceUp, hasFaceToTurnTo, turnedFaceDown } from "../components.ts";
import { revealIfFaceDown } from "../events/face-down.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { withExceptions } from "../layers/copiable.ts";
import { playersIn } from "../query/query.ts";
import type { ObjectInformation } from "../state/characteristics.ts";
import type { Context } from "../state/context.ts";
import { componentsOf, type GameObject } from "../state.ts";
import * as story from "../wording/story/effects.ts";
import { causedBy, type EffectOf, onBattlefield, pickObjects } from "./objects.ts";
import type { Outcome } from "./outcome.ts";
import { changeWithoutEvent } from "./without-event.ts";

/** 701.27g: it has transformed since its own ability was put on the stack, or since its delayed ability was created. */
function hasJustTransformed({ state }: Game, { id }: GameObject, { source, createdAt }: Context): boolean {
  const top = state.objects[state.zones.stack.at(-1) ?? -1];
  if (id !== source || top?.ability?.context.source !== id) return false;
  return (state.objects[id]?.transformedAt ?? 0) > (createdAt ?? top.timestamp);
}

function canTransform({ object, characteristics }: ObjectInformation, context: Context, game: Game): boolean {
  const locked = has(characteristics, "daybound") || has(characteristics, "nightbound");
  return componentsOf(object).some(hasFaceToTurnTo) && !hasJustTransformed(game, object, context) && !locked;
}

type Turning = EffectOf<"transform" | "turn face up" | "turn face down">;

export function canTurnOver(game: Game, context: Context, deed: Turning["do"], info: ObjectInformation): boolean {
  if (!onBattlefield(info)) return false;
  if (deed === "transform") return canTransform(info, context, game);
  return deed === "turn face up" ? canTurnFaceUp(info.object) : canTurnFaceDown(info.object);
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
      entities.map((object) => ({
        kind,
        object,
        ...(kind === "turn face up" && { player: playersIn(game.query(context), effect.who ?? "you")[0] }),
        ...causedBy(context),
      })),
    );
  else
    changeWithoutEvent(
      game,
      entities,
      (object) => ({
        ...turnedFaceDown(object),
        faceDownAs:
          effect.do === "turn face down" && effect.faceDownAs
            ? withExceptions(game.query(context), BLANK_FACE, effect.faceDownAs)
            : undefined,
        timestamp: game.timestamp(),
      }),
      "708.2a",
      story.isTurnedFaceDown(),
    );
  return { entities, done: entities.length > 0 };
}
