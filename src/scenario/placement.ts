/** Where and how `put` and `moveTo` place a card. */

import type { CardDefinition } from "../cards/index.ts";
import { foldName } from "../cards/names.ts";
import { isPermanentCard } from "../core/characteristics.ts";
import { isAttractionCard } from "../core/components.ts";
import type { Game } from "../core/game.ts";
import { type Placement, placing } from "../core/setup.ts";
import type { MoveEvent, ObjectId } from "../core/state.ts";
import type { PutOptions, Zone } from "./api.ts";
import type { Handles } from "./handles.ts";
import { mistake, oneOf, wholeNumber } from "./problem.ts";

type PutZone = Exclude<Zone, "stack">;

export const MOVE_OPTIONS: readonly (keyof PutOptions)[] = [
  "tapped",
  "summoningSick",
  "counters",
  "attachedTo",
  "controller",
  "damage",
  "faceDown",
  "transformed",
  "position",
  "asEffect",
];
export const PUT_OPTIONS: readonly (keyof PutOptions)[] = [...MOVE_OPTIONS, "token", "commander", "commanderCasts"];

export function putZone(zone: PutZone): PutZone {
  const zones = ["battlefield", "hand", "library", "graveyard", "exile", "command"] as const;
  return oneOf(zone, zones, "a zone that a card can be put in");
}

export function requireCard(card: CardDefinition): void {
  if (card.layout === "stickers")
    throw mistake(`${card.name} is a sticker sheet, not a card. Give it to a player with useStickers(...).`);
  if (card.layout === "dungeon") throw mistake(`${card.name} is a dungeon. Name it when a card has you venture.`);
}

function positionIn(zone: PutZone, position: PutOptions["position"]): Placement["position"] {
  if (position === undefined) return undefined;
  if (zone !== "library") throw mistake("Only a card in a library has a position. Leave that option out.");
  if (typeof position === "number") return wholeNumber(position, "A position in a library", 1);
  return oneOf(position, ["top", "bottom"], "an end of a library") === "top" ? undefined : "bottom";
}

/** `name` is what the script called the card, which may be its back face. */
export function placement(
  handles: Handles,
  zone: PutZone,
  name: string,
  card: CardDefinition,
  options: PutOptions,
): Placement {
  const { attachedTo, controller, counters = {}, damage, transformed, position, commanderCasts, ...plain } = options;
  const back =
    transformed ||
    (card.layout !== "split" &&
      card.layout !== "adventure" &&
      foldName(card.faces[1]?.name ?? "") === foldName(name) &&
      zone === "battlefield");
  const face = card.faces[back ? 1 : 0];
  requireCard(card);
  if (!face) throw mistake(`${card.name} has no back face.`);
  const attraction = isAttractionCard({ kind: "card", card });
  if (attraction && !["battlefield", "exile", "command"].includes(zone))
    throw mistake(
      `${card.name} is an Attraction, which is never in a ${zone}. Use setAttractionDeck([...]) or put it on the battlefield.`,
    );
  if (zone === "battlefield" && !options.faceDown && !isPermanentCard(face))
    throw mistake(
      `${face.name} isn't a permanent card, so it can't be on the battlefield. Put it in a hand and cast it.`,
    );
  if (options.asEffect && (damage !== undefined || options.summoningSick === false))
    throw mistake(
      "What an effect puts onto the battlefield is undamaged and new. Set damage or summoningSick afterwards.",
    );
  return {
    ...plain,
    commander: options.commander ?? ((zone === "command" && !attraction) || commanderCasts !== undefined),
    face: back ? 1 : undefined,
    position: positionIn(zone, position),
    attachedTo: attachedTo && handles.entity(attachedTo),
    controller: controller && handles.playerId(controller),
    damage: wholeNumber(damage ?? 0, "Damage"),
    counters: Object.fromEntries(
      Object.entries(counters).map(([kind, count]) => [kind.toLowerCase(), wholeNumber(count, "A number of counters")]),
    ),
  };
}

/** The placement as an effect would make it: "put it onto the battlefield tapped, with a counter on it". */
export function moveByEffect(game: Game, id: ObjectId, zone: PutZone, how: Placement): MoveEvent {
  const move = placing(game, id, zone, how);
  // Without this rule, the story would describe a card that comes from no zone as a token being created.
  const rule = move.from === undefined ? "400.7" : undefined;
  return { ...move, rule, arriving: { ...move.arriving, tapped: how.tapped, counters: how.counters } };
}
