/** Restarting the game (728). */

import { type EffectOf, pickObjects } from "../effects/objects.ts";
import type { Outcome } from "../effects/outcome.ts";
import type { Game } from "../game.ts";
import { playerAt } from "../players.ts";
import { emptyState } from "../setup.ts";
import type { Context, PlayerId } from "../state.ts";
import * as story from "../wording/story/start.ts";
import { prepareGame } from "./begin.ts";
import { waitingCompanion } from "./companion.ts";
import { gatherDecks } from "./decks.ts";

/** What is kept of the state is the cards, the seats, the variant, and what a script has arranged. */
export function forgetOldGame(game: Game): void {
  const { players, objects, departed, zones, clock, seed, flips, rolls, items, manaSupplied, firstReleaseQuestions } =
    game.state;
  const empty = emptyState(
    players.map(({ name }) => name),
    seed,
  );
  game.state = {
    ...empty,
    mainGame: game.state.mainGame,
    commanderVariant: game.state.commanderVariant,
    brawl: game.state.brawl,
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
