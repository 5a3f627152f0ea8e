/** Drawing opening hands, and taking mulligans (103.5). No ability works yet, so cards move without any event. */

import { confirm, pickEntities } from "../ask.ts";
import { shuffleLibrary } from "../events/library.ts";
import { moveObject } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, owned } from "../information.ts";
import { playersFrom } from "../players.ts";
import type { ObjectId, PlayerId } from "../state.ts";
import * as prompts from "../wording/prompts/start.ts";
import * as story from "../wording/story/start.ts";
import { actBeforeDeclaring } from "./opening-hand.ts";

const STARTING_HAND_SIZE = 7;

/** Moves cards without any event. Cards that go to a library go on the bottom. */
export function moveBeforeGame(game: Game, cards: readonly ObjectId[], to: "hand" | "library" | "command"): void {
  for (const id of cards)
    moveObject(game, { arriving: { position: "bottom" } }, currentOrLastKnown(game.view, id).object, to, game.view);
}

/** Draws until the hand is full. A player whose library runs out loses in the first upkeep (704.5b). */
export function drawHand(game: Game, player: PlayerId, shuffle: boolean): void {
  if (shuffle) shuffleLibrary(game, player);
  const wanted = Math.max(0, STARTING_HAND_SIZE - owned(game.state, player, "hand").length);
  const drawn = owned(game.state, player, "library").reverse().slice(0, wanted);
  moveBeforeGame(game, drawn, "hand");
  if (drawn.length < wanted) game.updatePlayer(player, { drewFromNothing: true });
  game.log("event", "103.5", () => story.drawsHand(game.view, player, owned(game.state, player, "hand")));
}

/** `counted` is how many of the player's mulligans count, this one included. */
function mulligan(game: Game, player: PlayerId, counted: number, shuffle: boolean): void {
  game.log("action", counted === 0 ? "103.5c" : "103.5", () => story.takesMulligan(game.view, player, counted === 0));
  moveBeforeGame(game, owned(game.state, player, "hand"), "library");
  drawHand(game, player, shuffle);
  const asking = { player, rule: "103.5", prompt: (): string => prompts.whichToBottom(counted) };
  const chosen = pickEntities(game, asking, owned(game.state, player, "hand"), counted, counted);
  moveBeforeGame(game, chosen, "library");
  if (chosen.length > 0) game.log("event", "103.5", () => story.putsOnBottom(game.view, player, chosen));
}

function wantsMulligan(game: Game, player: PlayerId, counted: number): boolean {
  if (counted <= STARTING_HAND_SIZE) {
    actBeforeDeclaring(game, player);
    if (confirm(game, { player, rule: "103.5", prompt: prompts.takeMulligan })) return true;
  }
  game.log("event", "103.5", () => story.keepsHand(game.view, player, owned(game.state, player, "hand").length));
  return false;
}

/** In each round, everyone who hasn't kept a hand declares in turn order, and then the mulligans are taken. */
export function takeMulligans(game: Game, shuffle: boolean): void {
  let undecided = playersFrom(game.state);
  // 103.5c, 903.12g.
  for (let counted = undecided.length > 2 || game.state.brawl ? 0 : 1; undecided.length > 0; counted += 1) {
    undecided = undecided.filter((player) => wantsMulligan(game, player, counted));
    for (const player of undecided) mulligan(game, player, counted, shuffle);
  }
}
