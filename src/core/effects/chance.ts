/** Coins (705) and dice (706). */

import type { ActionName } from "../../cards/index.ts";
import { pickMany, pickOne } from "../ask.ts";
import { save } from "../context.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { permanent } from "../information.ts";
import { sum } from "../query/amounts.ts";
import { nonNegative } from "../query/query.ts";
import { withinLimit } from "../refusal.ts";
import type { Context, PlayerId } from "../state.ts";
import { whichResult } from "../wording/prompts/effects.ts";
import { whichResultsToReroll } from "../wording/prompts/keyword-actions.ts";
import * as story from "../wording/story/effects.ts";
import type { Acting, EffectOf } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

const FLIPS: readonly ActionName[] = ["win flip", "lose flip", "flip coin"];

/** A flip that a script has fixed as a win comes up heads. */
function flipCoin(game: Game, player: PlayerId, heads: boolean, forced: boolean): boolean {
  const [fixed, ...flips] = game.state.flips;
  game.update({ flips });
  const good = forced || (fixed ?? game.random(2) === 0);
  const called = forced || !heads;
  game.log("event", forced ? "705.3" : "705.2", () =>
    called ? story.flipsCoin(game.view, player, good) : story.coinComesUp(game.view, player, good),
  );
  performEvents(game, [{ kind: "action", name: called ? (good ? "win flip" : "lose flip") : "flip coin", player }]);
  return good;
}

/** Flips every coin, and then carries out what follows from each. Returns whether any went well. */
export function flip(
  game: Game,
  context: Acting,
  { count = 1, heads, then = [], otherwise = [] }: EffectOf<"flip">,
): boolean {
  const { actor } = context;
  const forced =
    game.view.rulesOn(actor, "wins first flips").length > 0 &&
    !game.state.history.some(
      (event) => event.kind === "action" && event.player === actor && FLIPS.includes(event.name),
    );
  const results = Array.from({ length: count }, () => flipCoin(game, actor, heads ?? false, forced));
  for (const good of results) game.engine.perform(game, context, good ? then : otherwise);
  return results.includes(true);
}

function naturalResult(game: Game, player: PlayerId, sides: number): number {
  const [fixed, ...rolls] = game.state.rolls;
  game.update({ rolls });
  const result = fixed === undefined ? game.random(sides) + 1 : Math.min(fixed, sides);
  game.log("event", "706.1", () => story.rollsDie(game.view, player, sides, result));
  return result;
}

/** The results of the dice that count, with the modifier added (706.2). Abilities trigger on only those (706.6). */
export function rollDice(game: Game, player: PlayerId, sides: number, count = 1, plus = 0): number[] {
  const ignored = count > 0 ? game.view.rulesOn(player, "ignores lowest roll").length : 0;
  const natural = Array.from({ length: withinLimit(count + ignored, "dice") }, () =>
    naturalResult(game, player, sides),
  );
  natural.sort((first, second) => first - second);
  for (const result of natural.splice(0, ignored)) game.log("event", "706.6", () => story.rollIsIgnored(result));
  const results = natural.map((result) => Math.max(0, result + plus));
  if (plus !== 0) for (const result of results) game.log("event", "706.2", () => story.modifiedResult(result));
  performEvents(
    game,
    results.map((amount) => ({ kind: "action", name: "roll", player, amount })),
  );
  return results;
}

function chooseResult(game: Game, player: PlayerId, results: readonly number[]): number {
  const options = [...new Set(results)].map((item) => ({ item, value: item, label: `${item}` }));
  return pickOne(game, { player, rule: "608.2d", prompt: whichResult }, options) ?? 0;
}

export function roll(
  game: Game,
  context: Context,
  { sides, count = 1, plus = 0, table = [], as, otherAs }: EffectOf<"roll">,
): Outcome {
  const query = game.query(context);
  const results = rollDice(game, context.you, sides, nonNegative(query, count), query.amount(plus));
  const amount = otherAs ? chooseResult(game, context.you, results) : sum(results);
  if (otherAs) save(context, otherAs, [], { amount: sum(results) - amount });
  if (as) save(context, as, [], { amount });
  game.engine.perform(
    game,
    context,
    table.find(({ from, to = amount }) => from <= amount && amount <= to)?.effects ?? [],
  );
  return { amount };
}

/** 706.8a, 706.8b. */
export function storeRolls(game: Game, { source, you: player }: Context, { dice }: EffectOf<"store rolls">): Outcome {
  const stored = permanent(game.view, source)?.object.storedResults ?? [];
  const options = stored.map((item) => ({ item, value: item.value, label: `${item.value}` }));
  const rerolled = dice
    ? []
    : pickMany(game, { player, rule: "706.8b", prompt: whichResultsToReroll }, options, 0, stored.length);
  const groups = dice
    ? [dice]
    : [...Map.groupBy(rerolled, ({ sides }) => sides)].map(([sides, { length }]) => ({ sides, count: length }));
  const results = groups.flatMap(({ sides, count }) =>
    rollDice(game, player, sides, count).map((value) => ({ sides, value })),
  );
  if (permanent(game.view, source))
    game.updateObject(source, { storedResults: [...stored.filter((one) => !rerolled.includes(one)), ...results] });
  return {};
}
