/** The total cost of an activated ability (602.2b, 601.2f). */

import { type ActivatedAbility, COLORS, type Cost, symbolsOf } from "../../cards/index.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { genericIn, sizeOf } from "../mana/pool.ts";
import { type Price, pricesOf } from "../mana/spend.ts";
import { sum } from "../query/amounts.ts";
import { chosenFor, includes, nonNegative } from "../query/query.ts";
import type { Context } from "../state.ts";
import type { Announcement } from "./announcement.ts";
import { manaOf, type TotalCost } from "./pay.ts";
import { generic, reduced } from "./total-cost.ts";

function pricesFor(
  game: Game,
  context: Context,
  ability: ActivatedAbility,
  symbols: Price["symbols"],
): Pick<TotalCost, "prices" | "onlyOnX"> {
  const affected = isManaAbility(ability) ? context.source : game.state.zones.stack.at(-1);
  const changes = game.view
    .rulesOn(context.source, "ability cost")
    .filter(
      ({ rule, query }) =>
        (!rule.by || includes(query, rule.by, context.you)) &&
        (!rule.name || rule.name === (ability.cost.loyalty === undefined ? ability.name : "loyalty")) &&
        !(rule.exceptMana && isManaAbility(ability)),
    )
    .map(({ rule, query }) => ({ amount: query.with({ affected }).amount(rule.amount), leaveOne: rule.leaveOne }));
  const more = sum(changes.map(({ amount }) => Math.max(0, amount)));
  const less = (limited: boolean): number =>
    -sum(
      changes.filter(({ amount, leaveOne }) => amount < 0 && Boolean(leaveOne) === limited).map(({ amount }) => amount),
    );
  const own =
    ability.ownCostOff && game.query(context).holds(ability.ownCostOff)
      ? symbolsOf(currentOrLastKnown(game.view, context.source).characteristics.manaCost)
      : [];
  const prices = pricesOf([...symbols, generic(more)]).map((price) => {
    const floored = Math.min(less(true), Math.max(0, sizeOf(price.symbols) - 1));
    return {
      ...price,
      symbols: reduced(price.symbols, [
        ...own,
        generic(floored + less(false) + nonNegative(game.query(context), ability.discount ?? 0)),
      ]),
    };
  });
  const otherGeneric = genericIn(symbols) + more - (context.x ?? 0);
  return { prices, onlyOnX: ability.onlyOnX && { colors: ability.onlyOnX, otherGeneric } };
}

/** 606.5: the costs that add and remove loyalty counters are combined into one. */
function withAddedLoyalty(game: Game, { source, x = 0 }: Context, cost: Cost): Cost {
  if (cost.loyalty === undefined) return cost;
  const added = sum(game.view.rulesOn(source, "ability cost").map(({ rule }) => rule.loyalty ?? 0));
  return { ...cost, loyalty: (cost.loyalty === "-X" ? -x : cost.loyalty) + added };
}

export function totalActivationCost(
  game: Game,
  context: Context,
  ability: ActivatedAbility,
  costs: readonly Cost[],
  announcement: Announcement,
): TotalCost {
  const { prices: usual, onlyOnX } = pricesFor(game, context, ability, manaOf(game, context, costs));
  const types = COLORS.filter((color) => ability.chosenColorOnly && color === chosenFor(game.query(context), "color"));
  const prices = ability.chosenColorOnly
    ? usual.map(
        (price): Price => ({
          ...price,
          symbols: Array.from({ length: sizeOf(price.symbols) }, () => ({ symbol: "typed", types })),
        }),
      )
    : usual;
  return {
    costs: costs.map((cost) => withAddedLoyalty(game, context, cost)),
    prices,
    onlyOnX,
    purpose: {
      abilityOf: context.source,
      asAny: ability.anyColor && "color",
      isManaAbility: isManaAbility(ability),
      gainsClassLevel: ability.effects.some((effect) => effect.do === "mark" && effect.mark.startsWith("level ")),
    },
    announcement,
  };
}
