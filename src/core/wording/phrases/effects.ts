/** Labels and parts of sentences, for effects. */

import type { GameView } from "../../information.ts";
import type { ObjectId } from "../../state.ts";
import { nameOf } from "../names.ts";

export function toPutCountersOn(counter: string): string {
  return `put ${counter} counters on`;
}

export function toRemoveCountersFrom(): string {
  return "remove counters from";
}

export function toCopyCountersOnto(): string {
  return "put the counters on";
}

export function toMoveCountersFrom(): string {
  return "move counters from";
}

export function toMoveCountersOnto(): string {
  return "move counters onto";
}

export function toDealDamage(): string {
  return "deal the damage";
}

export function toActOn(): string {
  return "act on";
}

export function onTheBottom(): string {
  return "on the bottom";
}

export function intoTheGraveyard(): string {
  return "into the graveyard";
}

export function onTop(): string {
  return "on top";
}

export function toAttachTo(): string {
  return "attach it to";
}

export function toPutOntoBattlefield(): string {
  return "put onto the battlefield";
}

export function toPutInto(to: "hand" | "library" | "graveyard" | "command"): string {
  return `put into the ${to}`;
}

export function doNothing(): string {
  return "Do nothing";
}

export function emblemName(view: GameView, source: ObjectId): string {
  return `${nameOf(view, source)} emblem`;
}

export function formerSource(name: string): string {
  return `${name} as it was`;
}

export function toChangeTargetsOf(): string {
  return "change the targets of";
}

export function toLookAt(): string {
  return "look at";
}

export function cardName(): string {
  return "card name";
}

export function unreadableSticker(tickets: number): string {
  return `unreadable ${tickets}-ticket ability`;
}

export function toPutStickerOn(): string {
  return "put a sticker on";
}

export function nothingToAttachTo(): string {
  return "there is nothing to attach it to";
}

export function lifeToPay(): string {
  return "life payment";
}

export function toMake(role: string): string {
  return `make a ${role}`;
}
