/** Effects that unlock or lock one door of a Room (709.5f). */

import { type Offered, pickOne } from "../ask.ts";
import { doorsOf, unlocking } from "../doors.ts";
import { applyImmediateRules, performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import type { ObjectInformation } from "../state/characteristics.ts";
import type { Context } from "../state/context.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as story from "../wording/story/effects.ts";
import { type EffectOf, pickObjects } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

function doorsFor(game: Game, { object }: ObjectInformation, deed: "unlock" | "lock"): Offered<number>[] {
  return doorsOf(game.state, object).flatMap(({ name }, item) =>
    Boolean(object.unlocked?.includes(item)) === (deed === "lock") ? [{ item, value: name, label: name }] : [],
  );
}

export function lockOrUnlockDoor(
  game: Game,
  context: Context,
  { do: deed, what }: EffectOf<"unlock" | "lock">,
): Outcome {
  const player = context.you;
  const entities = pickObjects(game, context, what, {
    verb: deed,
    able: (info) => doorsFor(game, info, deed).length > 0,
  });
  for (const id of entities) {
    const info = currentOrLastKnown(game.view, id);
    const door =
      pickOne(game, { player, rule: "709.5f", prompt: () => prompts.chooseDoor(deed) }, doorsFor(game, info, deed)) ??
      0;
    const others = (info.object.unlocked ?? []).filter((other) => other !== door);
    game.updateObject(id, { unlocked: deed === "unlock" ? [...others, door] : others });
    game.log("event", "709.5f", () => story.locksOrUnlocks(game.view, player, deed, info.object.card.name));
    if (deed === "unlock") performEvents(game, unlocking(game.state, id, door, player));
    else applyImmediateRules(game);
  }
  return { entities, done: entities.length > 0 };
}
