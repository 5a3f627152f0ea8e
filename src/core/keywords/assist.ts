/** Assist (702.132a). */

import { offer, pickMany, pickNumber } from "../ask.ts";
import { pay, type TotalCost } from "../casting/pay.ts";
import { generic, reduced } from "../casting/total-cost.ts";
import { has } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { genericIn } from "../mana/pool.ts";
import { type Price, pricesOf } from "../mana/spend.ts";
import { playersFrom } from "../players.ts";
import type { Context, Mana } from "../state.ts";

import * as prompts from "../wording/prompts/keywords.ts";

/** Lets another player pay some of the spell's generic mana. Returns what they spent, and the prices left to pay. */
export function assist(
  game: Game,
  context: Context,
  { prices, purpose }: Pick<TotalCost, "prices" | "purpose">,
): { readonly prices: readonly Price[]; readonly spent: readonly Mana[] } {
  const { characteristics } = currentOrLastKnown(game.view, context.source);
  const { name, controller } = characteristics;
  const most = has(characteristics, "assist") ? Math.min(...prices.map(({ symbols }) => genericIn(symbols))) : 0;
  const rule = "702.132a";
  const others = most > 0 ? playersFrom(game.state).filter((other) => other !== controller) : [];
  const [player] = pickMany(
    game,
    { player: controller, rule, prompt: () => prompts.whoAssists(name) },
    offer(game, others),
    0,
    1,
  );
  if (player === undefined) return { prices, spent: [] };
  const share = [generic(pickNumber(game, { player, rule, prompt: () => prompts.howMuchToAssist(name) }, 0, most))];
  const spent = pay(game, context, player, { costs: [], prices: pricesOf(share), purpose });
  return { prices: prices.map((price) => ({ ...price, symbols: reduced(price.symbols, share) })), spent };
}
