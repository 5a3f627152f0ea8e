/** The state-based actions that are no events, so that nothing can replace them or trigger on them. */

import { offer, pickOne } from "../ask.ts";
import { has, hasSubtype, isA } from "../characteristics.ts";
import { designate } from "../designations.ts";
import { completeDungeon, dungeonOf, roomsAhead } from "../effects/dungeons.ts";
import { simultaneously } from "../events/perform-events.ts";
import { removeObject } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { opponentsOf, playersFrom } from "../players.ts";
import { preparer } from "../prepared.ts";
import { attachmentObstacle } from "../protection.ts";
import type { ObjectId, ObjectInformation, PlayerId } from "../state.ts";
import { pendingTriggersOf } from "../triggers/pending.ts";
import { cannotBeAttached } from "../wording/phrases/game.ts";
import * as prompts from "../wording/prompts/state-based.ts";
import * as story from "../wording/story/state-based.ts";

export interface Adjustment {
  readonly rule: string;
  readonly text: () => string;
  readonly perform: () => void;
}

/** 704.5d for a token, and 704.5e for a copy of a spell or card. */
function ceasesToExist(game: Game, id: ObjectId): Adjustment[] {
  const { view } = game;
  const object = game.state.objects[id];
  if (!object || object.kind === "card" || preparer(view, object)) return [];
  const text = (): string => story.ceasesToExist(view, id);
  return [{ rule: object.kind === "token" ? "704.5d" : "704.5e", text, perform: () => removeObject(game, id, view) }];
}

/** 704.5n for Equipment, and 704.5p for any other permanent but an Aura. */
function illegalAttachment(game: Game, info: ObjectInformation): Adjustment[] {
  const { view } = game;
  const { object, characteristics } = info;
  if (object.attachedTo === undefined || (hasSubtype(characteristics, "Aura") && !object.bestowed)) return [];
  // Reconfigure lets a creature become attached, but not stay attached while it is still a creature.
  const obstacle = isA(characteristics, "creature")
    ? cannotBeAttached()
    : attachmentObstacle(view, info, object.attachedTo);
  if (!obstacle) return [];
  const rule = hasSubtype(characteristics, "Equipment") && !isA(characteristics, "creature") ? "704.5n" : "704.5p";
  const text = (): string => story.becomesUnattached(view, object.id, obstacle);
  return [
    { rule, text, perform: () => simultaneously(game, () => game.updateObject(object.id, { attachedTo: undefined })) },
  ];
}

/** 704.5t. */
function finishedDungeon(game: Game, player: PlayerId): Adjustment[] {
  const dungeon = dungeonOf(game, player);
  if (!dungeon || roomsAhead(dungeon).length > 0 || pendingTriggersOf(game.state, dungeon.id).length > 0) return [];
  const text = (): string => story.completesDungeon(game.view, player, dungeon.card.name);
  return [{ rule: "704.5t", text, perform: () => completeDungeon(game, dungeon) }];
}

/** 704.5x for a battle with no protector, and 704.5y for one whose protector can't be. */
function newProtector(game: Game, { object, characteristics }: ObjectInformation): Adjustment[] {
  if (!isA(characteristics, "battle")) return [];
  const player = characteristics.controller;
  const able = hasSubtype(characteristics, "Siege") ? opponentsOf(game.state, player) : [player];
  if (able.length === 0 || able.some((protector) => protector === object.protector)) return [];
  const unprotected = object.protector === undefined || game.player(object.protector).lost;
  if (unprotected && game.state.zones.battlefield.some((id) => game.state.objects[id]?.attacking === object.id))
    return [];
  const asking = { player, rule: "310.11", prompt: (): string => prompts.whoProtects(characteristics.name) };
  const text = (): string => story.getsNewProtector(characteristics.name);
  const perform = (): void => game.updateObject(object.id, { protector: pickOne(game, asking, offer(game, able)) });
  return [{ rule: unprotected ? "704.5x" : "704.5y", text, perform }];
}

/** 704.5aa. */
function startEngines(game: Game, { characteristics }: ObjectInformation): Adjustment[] {
  const player = characteristics.controller;
  if (game.player(player).speed > 0 || !has(characteristics, "start your engines!")) return [];
  const text = (): string => story.startsEngines(game.view, player);
  const perform = (): void => {
    if (game.player(player).speed === 0) designate(game, player, "speed");
  };
  return [{ rule: "704.5aa", text, perform }];
}

const ZONES_FOR_CARDS_ONLY = ["hand", "library", "graveyard", "exile"] as const;

export function adjustments(game: Game, permanents: readonly ObjectInformation[]): Adjustment[] {
  const { state } = game;
  const strays = ZONES_FOR_CARDS_ONLY.flatMap((zone) =>
    state.zones[zone].filter((id) => state.objects[id]?.kind !== "card"),
  );
  return [
    ...strays.flatMap((id) => ceasesToExist(game, id)),
    ...playersFrom(state).flatMap((player) => finishedDungeon(game, player)),
    ...permanents.flatMap((info) => [
      ...illegalAttachment(game, info),
      ...startEngines(game, info),
      ...newProtector(game, info),
    ]),
  ];
}
