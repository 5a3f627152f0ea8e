/** Time travel (701.56). */

import { offerWords, pickEntities, pickOne } from "../ask.ts";
import { has } from "../characteristics.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { objectsIn } from "../information.ts";
import type { GameEvent } from "../state.ts";
import * as prompts from "../wording/prompts/keyword-actions.ts";
import { type Acting, causedBy } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

export function timeTravel(game: Game, context: Acting): Outcome {
  const [player, rule] = [context.actor, "701.56a"];
  const able = [
    ...objectsIn(game.view, "battlefield").filter(({ characteristics }) => characteristics.controller === player),
    ...objectsIn(game.view, "exile").filter(
      ({ object, characteristics }) => object.owner === player && has(characteristics, "suspend"),
    ),
  ].flatMap(({ object }) => (object.counters.time ? [object.id] : []));
  const entities = pickEntities(game, { player, rule, prompt: prompts.whatTravelsInTime }, able, 0, able.length);
  const events = entities.map((object): GameEvent => {
    const prompt = (): string => prompts.addOrRemoveTime(game.view, object);
    const kind =
      pickOne(game, { player, rule, prompt }, offerWords(["add", "remove"])) === "add"
        ? "add counters"
        : "remove counters";
    return { kind, object, counter: "time", amount: 1, by: player, rule, ...causedBy(context) };
  });
  performEvents(game, events);
  return { entities };
}
