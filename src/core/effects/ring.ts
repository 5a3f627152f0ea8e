/** The Ring tempting a player (701.54). */

import { RING_ABILITIES, RING_BEARER, ringMark } from "../../cards/keywords/ring.ts";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { offer, pickOne } from "../ask.ts";
import { creaturesOf } from "../combat/participants.ts";
import { createObject, removeObject, simpleCard } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { owned } from "../information.ts";
import type { ObjectId, PlayerId, State } from "../state.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as story from "../wording/story/effects.ts";

const NAME = "The Ring";

/** Makes the permanent stop being a Ring-bearer, if it is one. */
export function removeRingBearer(game: Game, id: ObjectId): void {
  const { [RING_BEARER]: bears, ...marks } = game.state.objects[id]?.marks ?? {};
  if (bears !== undefined) game.updateObject(id, { marks });
}

function emblemOf(state: State, player: PlayerId): ObjectId | undefined {
  return owned(state, player, "command").find((id) => state.objects[id]?.card.name === NAME);
}

/** How many abilities the player's emblem named The Ring has. It is 0 without the emblem. */
export function ringLevel(state: State, player: PlayerId): number {
  return state.objects[emblemOf(state, player) ?? -1]?.card.faces[0].abilities.length ?? 0;
}

export function setRingLevel(game: Game, player: PlayerId, level: number): void {
  const emblem = emblemOf(game.state, player);
  const card = simpleCard({ ...BLANK_FACE, name: NAME, abilities: RING_ABILITIES.slice(0, level) });
  if (emblem === undefined) {
    if (level > 0) createObject(game, { kind: "emblem", card, owner: player, zone: "command" });
  } else if (level > 0) game.updateObject(emblem, { card });
  else removeObject(game, emblem, game.view);
  const all = RING_ABILITIES.map((_, index) => ringMark(index + 1));
  const others = game.player(player).marks.filter((mark) => !all.includes(mark));
  game.updatePlayer(player, { marks: [...others, ...all.slice(0, level)] });
}

export function ringBearerOf(state: State, player: PlayerId): ObjectId | undefined {
  return state.zones.battlefield.find(
    (id) => state.objects[id]?.controlledBy === player && state.objects[id].marks[RING_BEARER] !== undefined,
  );
}

export function setRingBearer(game: Game, player: PlayerId, bearer: ObjectId | undefined): void {
  const old = ringBearerOf(game.state, player);
  if (old !== undefined) removeRingBearer(game, old);
  if (bearer !== undefined)
    game.updateObject(bearer, { marks: { ...game.state.objects[bearer]?.marks, [RING_BEARER]: 0 } });
}

/** Returns the new Ring-bearer, if the player has a creature. */
export function tempt(game: Game, player: PlayerId): ObjectId | undefined {
  setRingLevel(game, player, ringLevel(game.state, player) + 1);
  const creatures = creaturesOf(game.view, player).map(({ object }) => object.id);
  const bearer = pickOne(game, { player, rule: "701.54a", prompt: prompts.chooseRingBearer }, offer(game, creatures));
  if (bearer !== undefined) setRingBearer(game, player, bearer);
  game.log("event", "701.54a", () => story.ringTempts(game.view, player, bearer));
  return bearer;
}
