/** A melded or merged permanent leaving the battlefield: one permanent leaves, and several objects arrive (713.8, 731.3). */

import type { Replacement, Zone } from "../../cards/index.ts";
import { type Offered, pickOne, pickOrder } from "../ask.ts";
import { isAttractionCard } from "../components.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import type { Component, GameEvent, GameObject, MoveEvent, ObjectInformation, PastEvent, State } from "../state.ts";

import * as prompts from "../wording/prompts/components.ts";
import * as story from "../wording/story/components.ts";

function offerComponents(components: readonly Component[]): Offered<number>[] {
  return components.map(({ key, card }) => ({ item: key, value: card.faces[0].name, label: card.faces[0].name }));
}

/** Asks its owner how the cards lie in a library (713.8a, 731.3a), or which keeps the stickers in a public zone (123.5c). */
export function arrangeComponents(game: Game, event: MoveEvent): MoveEvent {
  const object = game.state.objects[event.object];
  if (!object?.components || event.to === "hand") return event;
  const { id, owner: player, components } = object;
  const cards = offerComponents(
    components.filter(({ kind, key }) => kind === "card" && !event.apart?.keys.includes(key)),
  );
  if (event.to !== "library") {
    if (object.stickers.length === 0) return event;
    const prompt = (): string => prompts.whichKeepsStickers(game.view, id);
    return {
      ...event,
      arriving: { ...event.arriving, stickersOn: pickOne(game, { player, rule: "123.5c", prompt }, cards) },
    };
  }
  const position = event.arriving?.position;
  if (position === "shuffled") return event;
  const prompt = (): string => prompts.orderInLibrary(game.view, id);
  const topFirst = pickOrder(
    game,
    { player, rule: object.melded ? "713.8a" : "731.3a", prompt, presumed: "first" },
    cards,
  );
  return { ...event, order: position === "bottom" ? topFirst : topFirst.reverse() };
}

/**
 * 731.3e: the move of a merged token, as seen by an effect that applies only to cards. Undefined if no card in it is
 * left to move.
 */
export function asMoveOfCards(event: PastEvent): PastEvent | undefined {
  const { was } = event;
  if (event.kind !== "move" || event.apart || was?.object.kind !== "token") return undefined;
  if (!was.object.components?.some(({ kind }) => kind === "card")) return undefined;
  const cards: ObjectInformation = { ...was, object: { ...was.object, kind: "card" } };
  return { ...event, was: cards, subject: cards };
}

/** Which components a replacement effect moves, where that isn't all of them (731.3e, 903.9c). */
function singledOut({ kind, components = [] }: GameObject, { on }: Replacement, to: Zone): Component[] {
  if (to === "command") return components.filter((one) => one.commander || isAttractionCard(one));
  return kind === "token" && on.object?.kind === "card" ? components.filter((one) => one.kind === "card") : [];
}

/**
 * Returns the replaced move. If the replacement applies to only some components, returns the original move with just
 * those sent to the new zone.
 */
export function replacedInPart(
  game: Game,
  replacement: Replacement,
  before: GameEvent,
  after: GameEvent | undefined,
): GameEvent | undefined {
  if (before.kind !== "move" || after?.kind !== "move" || after.to === before.to) return after;
  const parts = singledOut(currentOrLastKnown(game.view, before.object).object, replacement, after.to);
  if (parts.length === 0) return after;
  for (const { card } of parts)
    game.log("replacement", after.to === "command" ? "903.9c" : "731.3e", () =>
      story.goesApart(card.faces[0].name, after.to),
    );
  return { ...before, apart: { keys: parts.map(({ key }) => key), to: after.to, arriving: after.arriving } };
}

/** The event, and after it the arrival of each further component, for the abilities that watch cards arrive. */
export function withFurtherCards({ departed, objects }: State, event: PastEvent): PastEvent[] {
  if (event.kind !== "move" || !event.was?.object.components) return [event];
  const further = departed[event.was.object.id]?.successors.filter((id) => id !== event.object) ?? [];
  const arrivals = further.flatMap((object): PastEvent[] => {
    const to = (objects[object] ?? departed[object]?.object)?.zone;
    return to === undefined || to === "outside" ? [] : [{ ...event, object, to, furtherCard: true }];
  });
  return [event, ...arrivals];
}
