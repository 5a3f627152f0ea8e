/** Restarting the game (728). */

import { ZONES } from "../../cards/index.ts";
import { isAttractionCard } from "../attractions.ts";
import { type EffectOf, pickObjects } from "../effects/objects.ts";
import type { Outcome } from "../effects/outcome.ts";
import { moveObject, removeObject } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { playerAt } from "../players.ts";
import { emptyState } from "../setup.ts";
import { type Context, componentsOf, type GameObject, type ObjectId, type PlayerId } from "../state.ts";
import * as story from "../wording/story/start.ts";
import { prepareGame } from "./begin.ts";
import { waitingCompanion } from "./companion.ts";

/** 728.2: every card goes back to its owner's deck, and everything else is gone. */
function gatherDecks(game: Game, exempt: readonly ObjectId[]): void {
  const before = game.view;
  const everything = (): GameObject[] =>
    ZONES.flatMap((zone) => game.state.zones[zone]).flatMap((id) => game.state.objects[id] ?? []);
  for (const object of everything().filter(({ id }) => !exempt.includes(id))) {
    if (!componentsOf(object).some(({ kind }) => kind === "card")) continue;
    if (isAttractionCard(object)) moveObject(game, { arriving: { faceDown: "hidden" } }, object, "command", before);
    else moveObject(game, {}, object, "library", before);
  }
  for (const { id, kind } of everything()) if (kind !== "card") removeObject(game, id, before);
}

/** What is kept of the state is the cards, the seats, and what a script has arranged. */
function forgetOldGame(game: Game): void {
  const { players, objects, departed, zones, clock, seed, flips, rolls, items, manaSupplied, firstReleaseQuestions } =
    game.state;
  const empty = emptyState(
    players.map(({ name }) => name),
    seed,
  );
  game.state = {
    ...empty,
    ...{ objects, departed, zones, clock, flips, rolls, items, manaSupplied, firstReleaseQuestions },
    players: players.map(({ team, startingLife, lost, stickers }, seat) => ({
      ...playerAt(empty, seat as PlayerId),
      ...{ team, startingLife, life: startingLife, lost, stickers },
      companion: waitingCompanion(game.view, seat as PlayerId)?.object.id,
    })),
  };
}

/** The rest of the effect happens before the new game's first turn (728.4). */
export function restartGame(game: Game, context: Context, effect: EffectOf<"restart">): Outcome {
  const entities = pickObjects(game, context, effect.except, { verb: effect.do });
  game.log("turn", "728.1", () => story.restartsGame(game.view, context.you, entities));
  gatherDecks(game, entities);
  forgetOldGame(game);
  prepareGame(game, context.you, true);
  game.updateTurn({ restarting: true });
  return { entities };
}
