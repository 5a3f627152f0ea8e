/** Counters that must each be a physical item that fits on the card and is unlike the others there. */

import { confirm, pickOne } from "../ask.ts";
import { performEvents, simultaneously } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { Refusal } from "../refusal.ts";
import type { CounterEvent, Item, ObjectId, PastEvent, PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as refusals from "../wording/refusals/effects.ts";
import * as story from "../wording/story/effects.ts";

/** A card's width and length in millimetres. */
const CARD_SIZE = [63, 88] as const;

/**
 * The rules leave "nearly the same" to the players. The engine takes sizes within `same` of each other (as a
 * fraction) to be the same and sizes beyond `different` to differ, and leaves what lies between to an outside person.
 */
const SIZE_TOLERANCE = { same: 0.03, different: 0.1 } as const;

function sorted([first, second]: Item["size"]): [number, number] {
  return first <= second ? [first, second] : [second, first];
}

/** Whether the item fits on a card when it is turned to the best angle. */
function fitsOnCard(item: Item): boolean {
  const [width, length] = sorted(item.size);
  return Array.from({ length: 90 }, (_, degrees) => (degrees * Math.PI) / 180).some(
    (angle) =>
      width * Math.cos(angle) + length * Math.sin(angle) <= CARD_SIZE[0] &&
      width * Math.sin(angle) + length * Math.cos(angle) <= CARD_SIZE[1],
  );
}

export function likeness(first: Item, second: Item): "same" | "near" | "different" {
  const fold = (words: readonly string[]): Set<string> => new Set(words.map((word) => word.trim().toLowerCase()));
  const [own, other] = [fold(first.colors), fold(second.colors)];
  const shared = [...own].filter((color) => other.has(color)).length;
  const otherSize = sorted(second.size);
  const gap = Math.max(
    ...sorted(first.size).map(
      (side, index) => Math.abs(side - (otherSize[index] ?? 0)) / Math.max(side, otherSize[index] ?? 0),
    ),
  );
  if (fold([first.shape, second.shape]).size > 1 || shared === 0 || gap > SIZE_TOLERANCE.different) return "different";
  return gap <= SIZE_TOLERANCE.same && shared === own.size && shared === other.size ? "same" : "near";
}

function objection(item: Item, placed: readonly Item[], card: string): Refusal | undefined {
  if (!fitsOnCard(item)) return new Refusal(refusals.itemTooLarge(item.name, card), "101.1");
  if (placed.some(({ name }) => name === item.name)) return new Refusal(refusals.itemInUse(item.name, card), "101.1");
  const twin = placed.find((other) => likeness(item, other) === "same");
  return twin && new Refusal(refusals.itemNotUnique(item.name, twin.name, card), "101.1");
}

function chooseItem(
  game: Game,
  player: PlayerId,
  id: ObjectId,
  counter: string,
  rejected: readonly Item[] = [],
): Item | undefined {
  const card = nameOf(game.view, id);
  const placed = game.state.objects[id]?.items ?? [];
  const explain = (answer: unknown): Refusal | undefined => {
    const item = game.state.items.find(({ name }) => name.toLowerCase() === String(answer).toLowerCase());
    return item && objection(item, placed, card);
  };
  const usable = game.state.items.filter((item) => !objection(item, placed, card) && !rejected.includes(item));
  const options = usable.map((item) => ({ item, value: item.name, label: item.name }));
  const item = pickOne(
    game,
    { player, rule: "101.1", explain, prompt: () => prompts.whichItem(counter, card) },
    options,
  );
  const near = item && placed.find((other) => likeness(item, other) === "near");
  if (!item || !near) return item;
  const prompt = (): string => prompts.askOutsidePerson(item.name, near.name);
  return confirm(game, { player, rule: "101.1", prompt })
    ? item
    : chooseItem(game, player, id, counter, [...rejected, item]);
}

/** Puts the counters on, with an item for each. A counter for which no item is left isn't put on (101.3). */
export function placeItems(game: Game, event: CounterEvent): PastEvent[] {
  const { object: id, by: player, counter } = event;
  let happened: PastEvent[] = [];
  simultaneously(game, () => {
    happened = performEvents(game, [event]);
    if (id === undefined || player === undefined) return;
    for (let left = happened[0]?.amount ?? 0; left > 0; left -= 1) {
      const item = chooseItem(game, player, id, counter);
      const { items = [], counters = {} } = game.state.objects[id] ?? {};
      if (item) {
        game.updateObject(id, { items: [...items, { ...item, counter }] });
        game.log("event", "122.1", () => story.itemStandsForCounter(game.view, item.name, counter, id));
      } else {
        const { [counter]: count = 0, ...others } = counters;
        game.updateObject(id, { counters: count > 1 ? { ...counters, [counter]: count - 1 } : others });
        game.log("near miss", "101.3", () => story.noUniqueItem(counter));
      }
    }
  });
  return happened;
}
