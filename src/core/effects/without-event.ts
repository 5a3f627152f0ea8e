import { applyImmediateRules } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import type { ObjectId } from "../state/ids.ts";
import type { GameObject } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as story from "../wording/story/effects.ts";
import type { Outcome } from "./outcome.ts";

/** A change to permanents that is no event: nothing can replace it or trigger on it. */
export function changeWithoutEvent(
  game: Game,
  ids: readonly ObjectId[],
  change: (object: GameObject) => Partial<GameObject>,
  rule: string,
  what: string,
): Outcome {
  for (const id of ids) {
    const name = nameOf(game.view, id);
    game.updateObject(id, change(currentOrLastKnown(game.view, id).object));
    game.log("event", rule, () => story.permanentChanges(name, what));
  }
  applyImmediateRules(game);
  return { entities: ids, done: ids.length > 0 };
}
