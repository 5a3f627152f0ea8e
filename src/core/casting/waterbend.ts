/** Tapping artifacts and creatures for the generic mana of a waterbend cost (701.67a). */

import type { Cost } from "../../cards/index.ts";
import { offer, pickMany } from "../ask.ts";
import { isA } from "../characteristics.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { objectsIn } from "../information.ts";
import { genericIn } from "../mana/pool.ts";
import type { Price } from "../mana/spend.ts";
import { sum } from "../query/amounts.ts";
import type { Context } from "../state/context.ts";
import type { GameEvent } from "../state/event.ts";
import * as prompts from "../wording/prompts/casting.ts";
import { generic, reduced } from "./total-cost.ts";

/** Lets the player tap permanents for a waterbend cost, and returns the prices that are left to pay. */
export function waterbend(
  game: Game,
  context: Context,
  costs: readonly Cost[],
  prices: readonly Price[],
): readonly Price[] {
  if (costs.every((cost) => cost.waterbend === undefined)) return prices;
  const player = context.you;
  const bent = sum(costs.map((cost) => (cost.waterbend === "X" ? context.x : cost.waterbend) ?? 0));
  const able = objectsIn(game.view, "battlefield")
    .filter(
      ({ object, characteristics }) =>
        characteristics.controller === player &&
        !object.tapped &&
        (isA(characteristics, "artifact") || isA(characteristics, "creature")),
    )
    .map(({ object }) => object.id);
  const most = Math.min(bent, able.length, ...prices.map(({ symbols }) => genericIn(symbols)));
  const prompt = (): string => prompts.chooseToWaterbend(most);
  const chosen = pickMany(
    game,
    { player, rule: "701.67a", prompt, suggested: [...able.keys()].slice(0, most) },
    offer(game, able),
    0,
    most,
  );
  performEvents(game, [
    ...chosen.map((object): GameEvent => ({ kind: "tap", object, player, rule: "701.67a" })),
    { kind: "action", name: "waterbend", player },
  ]);
  return prices.map((price) => ({ ...price, symbols: reduced(price.symbols, [generic(chosen.length)]) }));
}
