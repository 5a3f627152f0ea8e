/** What a refusal or a limit says, for effects. */

import { describeFilter } from "../../../cards/describe/index.ts";
import type { AsAGroup, Filter, Quality } from "../../../cards/index.ts";
import type { GameView } from "../../information.ts";
import { LIMITS } from "../../refusal.ts";
import type { Entity, PlayerId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function itemTooLarge(name: string, card: string): string {
  return `The ${name} doesn't fit completely on ${card}. Use something smaller.`;
}

export function itemInUse(name: string, card: string): string {
  return `The ${name} is already a counter on ${card}, and one item can't stand for two.`;
}

export function itemNotUnique(name: string, twinName: string, card: string): string {
  return `The ${name} has the same shape, size and colors as the ${twinName} on ${card}. Use something different.`;
}

export function cannotBeChosen(view: GameView, answer: number, source: string, verb: string): string {
  return `${nameOf(view, answer as Entity)} isn't something that ${source} can ${verb} here.`;
}

export function unreadableName(name: string): string {
  return `The engine can't read ${name}, so can't tell whether its name may be chosen here. Name another card.`;
}

export function wrongKindOfName(name: string, names: Filter): string {
  return `${name} can't be named here: it must be the name of ${describeFilter({ kind: "card", ...names })}.`;
}

export function unreadableDungeon(name: string): string {
  return `The engine can't read ${name}. Name a dungeon that it can.`;
}

export function notADungeon(name: string): string {
  return `${name} isn't a dungeon.`;
}

export function foundCardsMustRelate(sharing: Quality | undefined, quality: Quality): string {
  return `The cards found must ${sharing ? "share" : "differ in"} ${sharing ? "a " : ""}${quality}.`;
}

export function stickerInUse(name: string): string {
  return `The ${name} sticker is already on an object.`;
}

export function tooFewTickets(
  view: GameView,
  name: string,
  cost: number,
  player: PlayerId,
  ticket: number | undefined,
): string {
  return `The ${name} sticker costs ${cost} tickets, and ${nameOf(view, player)} has ${ticket ?? 0}.`;
}

export function unreadableSticker(sheet: string, unread: readonly string[]): string {
  return `The engine can't read this sticker of ${sheet}: "${unread.join('", "')}". Pick another sticker.`;
}

export function cannotRewordMount(): string {
  return `The engine can't replace "Mount" in the words "saddles Mounts".`;
}

export function nestedTooDeep(): string {
  return `Effects are nested more than ${LIMITS.depth} deep, so the engine stops here.`;
}

export function oneTeammateOnly(): string {
  return "Only one member of each team can be chosen, since teammates share a life total.";
}

export function lifeCannotGoThere(): string {
  return "That would change the life total of a player in a way that an effect forbids.";
}

export function undercityIsClosed(): string {
  return "Undercity can be entered only through the initiative. Name another dungeon.";
}

export function goadedInLayers(): string {
  return "The engine can't work out characteristics that depend on being goaded.";
}

export function wrongTotal({ stat, op }: NonNullable<AsAGroup["total"]>, bound: number): string {
  return `The total ${stat} of those chosen must be ${bound} or ${op === "<=" ? "less" : "greater"}.`;
}

export function mustDiffer(quality: Quality): string {
  return `No two of those chosen may have the same ${quality}.`;
}

export function nextTurnFromOwnTurn(): string {
  return "An effect that waits for a player's next turn can't be played during that player's own turn.";
}
