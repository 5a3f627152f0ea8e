/** Activating one mana ability in a what-if, in every way that could matter to a cost. */

import { MANA_TYPES, type ManaSymbol, symbolsOf } from "../../cards/index.ts";
import type { Game } from "../game.ts";
import { sum } from "../query/amounts.ts";
import { type Question, type Replies, repliesTo } from "../question.ts";
import type { State } from "../state.ts";
import { type Exploration, explore } from "../what-if.ts";
import { type Need, sizeOf } from "./pool.ts";
import type { ManaSource } from "./sources.ts";

/** The most mana that paying the cost could take, counting what other mana abilities use up on the way. */
export function mostWanted({ symbols }: Need, sources: readonly ManaSource[]): number {
  return sources.reduce((wanted, { ability: { cost } }) => {
    const price = sizeOf(symbolsOf(cost.mana ?? ""));
    return wanted + price * (cost.tap ? 1 : sizeOf(symbols));
  }, sizeOf(symbols));
}

/** Every way to share out a total with no share above its cap. The caps add up to at least the total. */
function sharesWithin([cap = 0, ...caps]: readonly number[], total: number): number[][] {
  if (caps.length === 0) return [[total]];
  const [least, most] = [Math.max(0, total - sum(caps)), Math.min(cap, total)];
  return Array.from({ length: most - least + 1 }, (_, less) => most - less).flatMap((share) =>
    sharesWithin(caps, total - share).map((rest) => [share, ...rest]),
  );
}

/** For "in any combination": mana of a type is only worth adding up to the number of symbols that ask for that type. */
function combinations({ options, max }: Question, symbols: readonly ManaSymbol[]): number[][] {
  const caps = options.map(({ value }) => {
    const type = MANA_TYPES.find((one) => one === value);
    return symbols.filter((symbol) => symbol.symbol === "typed" && type && symbol.types.includes(type)).length;
  });
  const favourite = caps.indexOf(Math.max(...caps));
  return sharesWithin(caps.with(favourite, Math.max(...caps) + Math.max(0, max - sum(caps))), max);
}

/** The answers worth trying when mana abilities are activated to pay this cost. */
export function repliesFor(need: Need, sources: readonly ManaSource[]): (question: Question) => Replies {
  const wanted = mostWanted(need, sources);
  const prices = sources.flatMap(({ ability: { cost } }) =>
    Array.from({ length: cost.tap ? 1 : need.symbols.length }, () => symbolsOf(cost.mana ?? "")).flat(),
  );
  return (question) => {
    if (question.shape === "number") {
      const length = Math.min(question.max - question.min, wanted) + 1;
      return { replies: Array.from({ length }, (_, more) => [question.min + more]), all: true };
    }
    const ofMana = question.options.every(({ value }) => MANA_TYPES.some((type) => type === value));
    return question.shape === "divide" && ofMana
      ? { replies: combinations(question, [...need.symbols, ...prices]), all: true }
      : repliesTo(question);
  };
}

/**
 * Tries activating a mana ability in a what-if. The result of each way in which that can end is the mana cost that was
 * waived for the trial, if there was one.
 */
export function tryActivating(
  game: Game,
  state: State,
  { player }: Need,
  { source, key }: ManaSource,
  repliesTo: (question: Question) => Replies,
): Exploration<Need | undefined> {
  const activate = (trial: Game): Need | undefined => {
    trial.engine.activateManaAbility(trial, player, source, key);
    return trial.waived;
  };
  return explore(game, activate, { state, repliesTo });
}
