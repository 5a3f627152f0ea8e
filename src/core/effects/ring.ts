/** The Ring tempting a player (701.54). */

import { RING_ABILITIES, RING_BEARER, ringMark } from "../../cards/keywords/ring.ts";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { offer, pickOne } from "../ask.ts";
import { creaturesOf } from "../combat/participants.ts";
import { createObject, simpleCard } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, owned } from "../information.ts";
import type { ObjectId, PlayerId } from "../state.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as story from "../wording/story/effects.ts";

const NAME = "The Ring";

/** Takes the designation from a permanent that has it. */
export function removeRingBearer(game: Game, id: ObjectId): void {
  const { [RING_BEARER]: bears, ...marks } = game.state.objects[id]?.marks ?? {};
  if (bears !== undefined) game.updateObject(id, { marks });
}

function growEmblem(game: Game, player: PlayerId): void {
  const emblem = owned(game.state, player, "command").find((id) => game.state.objects[id]?.card.name === NAME);
  const had = emblem === undefined ? 0 : currentOrLastKnown(game.view, emblem).object.card.faces[0].abilities.length;
  const card = simpleCard({ ...BLANK_FACE, name: NAME, abilities: RING_ABILITIES.slice(0, had + 1) });
  if (emblem === undefined) createObject(game, { kind: "emblem", card, owner: player, zone: "command" });
  else game.updateObject(emblem, { card });
  if (had < RING_ABILITIES.length)
    game.updatePlayer(player, { marks: [...game.player(player).marks, ringMark(had + 1)] });
}

/** Returns the new Ring-bearer, if the player has a creature. */
export function tempt(game: Game, player: PlayerId): ObjectId | undefined {
  growEmblem(game, player);
  const creatures = creaturesOf(game.view, player).map(({ object }) => object.id);
  const bearer = pickOne(game, { player, rule: "701.54a", prompt: prompts.chooseRingBearer }, offer(game, creatures));
  if (bearer !== undefined) {
    for (const id of game.state.zones.battlefield)
      if (game.state.objects[id]?.controlledBy === player) removeRingBearer(game, id);
    game.updateObject(bearer, { marks: { ...game.state.objects[bearer]?.marks, [RING_BEARER]: 0 } });
  }
  game.log("event", "701.54a", () => story.ringTempts(game.view, player, bearer));
  return bearer;
}
