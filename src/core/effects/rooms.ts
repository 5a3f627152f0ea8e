/** Effects that unlock or lock one door of a Room (709.5f). */

import { type Offered, pickOne } from "../ask.ts";
import { doorsOf, unlocking } from "../doors.ts";
import { catchUp, happen } from "../events/happen.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, nameOf } from "../lens.ts";
import type { ObjectInformation } from "../state/characteristics.ts";
import type { Context } from "../state/context.ts";
import { type EffectOf, type Outcome, pickObjects } from "./objects.ts";

function doorsFor(game: Game, { object }: ObjectInformation, deed: "unlock" | "lock"): Offered<number>[] {
  return doorsOf(game.state, object).flatMap(({ name }, item) =>
    Boolean(object.unlocked?.includes(item)) === (deed === "lock") ? [{ item, value: name, label: name }] : [],
  );
}

export function turnKey(game: Game, context: Context, { do: deed, what }: EffectOf<"unlock" | "lock">): Outcome {
  const player = context.you;
  const entities = pickObjects(game, context, what, {
    verb: deed,
    able: (seen) => doorsFor(game, seen, deed).length > 0,
  });
  for (const id of entities) {
    const seen = currentOrLastKnown(game.view, id);
    const door =
      pickOne(
        game,
        { player, rule: "709.5f", prompt: () => `Choose a door to ${deed}.` },
        doorsFor(game, seen, deed),
      ) ?? 0;
    const others = (seen.object.unlocked ?? []).filter((other) => other !== door);
    game.updateObject(id, { unlocked: deed === "unlock" ? [...others, door] : others });
    game.log("event", "709.5f", () => `${nameOf(game.view, player)} ${deed}s a door of ${seen.object.card.name}.`);
    if (deed === "unlock") happen(game, unlocking(game.state, id, door, player));
    else catchUp(game);
  }
  return { entities, done: entities.length > 0 };
}
