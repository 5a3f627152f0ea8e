/** Venturing into the dungeon (701.49). A dungeon waits in the command zone and remembers its room as its chosen word. */

import type { CardDefinition, FaceDefinition, TriggeredAbility } from "../../cards/index.ts";
import { UNDERCITY } from "../../cards/keywords/undercity.ts";
import { offerWords, pickName, pickOne } from "../ask.ts";
import { performEvents } from "../events/perform-events.ts";
import { createObject, removeObject } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { owned } from "../information.ts";
import { Refusal, Unsupported } from "../refusal.ts";
import type { GameObject, PlayerId } from "../state.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as refusals from "../wording/refusals/effects.ts";
import * as story from "../wording/story/effects.ts";

function roomsOf(face: FaceDefinition): TriggeredAbility[] {
  return face.abilities.flatMap((ability) => (ability.kind === "triggered" && ability.leadsTo ? [ability] : []));
}

export function roomNames(face: FaceDefinition): string[] {
  return roomsOf(face).flatMap(({ room }) => room ?? []);
}

export function dungeonOf(game: Pick<Game, "state">, player: PlayerId): GameObject | undefined {
  return owned(game.state, player, "command")
    .map((id) => game.state.objects[id])
    .find((object) => object?.card.layout === "dungeon");
}

/** The rooms that the player can venture into next. There are none after the bottommost room. */
export function roomsAhead({ card, chosen }: GameObject): readonly string[] {
  return roomsOf(card.faces[0]).find(({ room }) => room === chosen.word)?.leadsTo ?? [];
}

/** 309.7: the dungeon leaves the game, and its owner has completed it. */
export function completeDungeon(game: Game, { id, owner }: GameObject): void {
  removeObject(game, id, game.view);
  game.updatePlayer(owner, { marks: [...new Set([...game.player(owner).marks, "completed a dungeon" as const])] });
  performEvents(game, [{ kind: "action", name: "complete a dungeon", player: owner }]);
}

function chooseDungeon(game: Game, player: PlayerId): CardDefinition | undefined {
  const { name, face } = pickName(
    game,
    { player, rule: "701.49a", topic: "dungeon", prompt: prompts.whichDungeon },
    [],
  );
  // The name is empty in a what-if, which has no card catalog to pick a dungeon from.
  if (name === "") return undefined;
  if (name === UNDERCITY.name) throw new Refusal(refusals.undercityIsClosed(), "701.49a", "701.49d");
  if (!face) throw new Unsupported(refusals.unreadableDungeon(name));
  if (roomsOf(face).length === 0) throw new Refusal(refusals.notADungeon(name), "701.49a");
  return { name, layout: "dungeon", faces: [face] };
}

function beginDungeon(game: Game, owner: PlayerId, card: CardDefinition | undefined): GameObject | undefined {
  if (!card) return undefined;
  const id = createObject(game, { kind: "emblem", owner, zone: "command", card });
  return game.state.objects[id];
}

/** 701.49d: where the effect names a dungeon, that matters only if the player has to begin a new one. */
export function venture(game: Game, player: PlayerId, named?: CardDefinition): void {
  const current = dungeonOf(game, player);
  const ahead = current ? roomsAhead(current) : [];
  if (current && ahead.length === 0) completeDungeon(game, current);
  const dungeon = ahead.length > 0 ? current : beginDungeon(game, player, named ?? chooseDungeon(game, player));
  if (!dungeon) return;
  const room =
    pickOne(game, { player, rule: "701.49b", prompt: prompts.whichRoom }, offerWords(ahead)) ??
    roomsOf(dungeon.card.faces[0])[0]?.room;
  game.updateObject(dungeon.id, { chosen: { word: room } });
  game.log("event", "701.49", () => story.ventures(game.view, player, room, dungeon.card.name));
  performEvents(game, [{ kind: "action", name: `venture into ${room}`, object: dungeon.id, player }]);
}
