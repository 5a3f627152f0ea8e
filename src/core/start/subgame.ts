/** Beginning a subgame (730.2). */

import { ZONES } from "../../cards/index.ts";
import { attractionDeck } from "../attractions.ts";
import type { EffectOf } from "../effects/objects.ts";
import type { Outcome } from "../effects/outcome.ts";
import type { Game } from "../game.ts";
import { playersFrom } from "../players.ts";
import { emptyState } from "../setup.ts";
import type { Context } from "../state.ts";
import * as story from "../wording/story/outside-the-game.ts";
import { prepareGame } from "./begin.ts";
import { forgetOldGame } from "./restart.ts";

/** The libraries, the Attraction decks and the commanders that are waiting go along. All else is outside it (730.4). */
export function beginSubgame(game: Game, context: Context, { losers }: EffectOf<"subgame">): Outcome {
  game.log("turn", "730.2", story.subgameBegins);
  const { state } = game;
  const { library } = state.zones;
  const command = state.zones.command.filter(
    (id) => state.objects[id]?.commander || attractionDeck(state).includes(id),
  );
  const zones = { ...state.zones, library: [], command: state.zones.command.filter((id) => !command.includes(id)) };
  const onHold = new Set(ZONES.flatMap((zone) => zones[zone]));
  forgetOldGame(game);
  game.update({
    mainGame: { state: { ...state, zones }, context, losers },
    objects: state.objects.map((object) => (object && onHold.has(object.id) ? { ...object, zone: "outside" } : object)),
    zones: { ...emptyState([], state.seed).zones, library, command },
    players: game.state.players.map((player) => ({ ...player, companion: undefined })),
  });
  const players = playersFrom(game.state);
  prepareGame(game, players[game.random(players.length)] ?? context.you, true);
  game.updateTurn({ restarting: true });
  return {};
}
