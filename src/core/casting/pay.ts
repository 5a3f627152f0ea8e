/** The one function that pays costs (601.2h). */

import { describeCost } from "../../cards/describe/index.ts";
import { ours } from "../../cards/describe/quotation.ts";
import { type Color, type Cost, type CostAction, type ManaSymbol, symbolsOf } from "../../cards/index.ts";
import { mentions, somePart } from "../../cards/visit.ts";
import { confirm, pickOne } from "../ask.ts";
import { isPossible } from "../effects/possible.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, permanent } from "../information.ts";
import { genericIn, type Purpose } from "../mana/pool.ts";
import { gatherMana, type Price, pricesOf, spendMana, withLifeForMana } from "../mana/spend.ts";
import { commandersOf } from "../query/color-identity.ts";
import { nonNegative } from "../query/query.ts";
import { Refusal, withinLimit } from "../refusal.ts";
import type { Context, Mana, PlayerId } from "../state.ts";
import { isSummoningSick } from "../summoning-sickness.ts";
import { obstacleTo, withWorkableAnswers } from "../what-if.ts";
import { meanings, textBeingFollowed } from "../wording/in-play.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/casting.ts";
import * as prompts from "../wording/prompts/casting.ts";
import { REASONS } from "../wording/reasons.ts";
import * as refusals from "../wording/refusals/casting.ts";
import { unpayableManaCost } from "../wording/refusals/casting.ts";
import * as story from "../wording/story/casting.ts";
import { recordAnnouncement } from "./announce.ts";
import type { Announcement } from "./announcement.ts";
import { generic, reduced } from "./total-cost.ts";
import { collectEvidence, tapForPower } from "./totals.ts";
import { waterbend } from "./waterbend.ts";

/** The costs with their choices made and their repetitions written out. */
export function itemised(game: Game, context: Context, player: PlayerId, costs: readonly Cost[]): Cost[] {
  return costs.flatMap(({ times, oneOf, ...cost }) =>
    Array.from({ length: withinLimit(nonNegative(game.query(context), times ?? 1), "payments") }).flatMap(() => {
      const options = (oneOf ?? []).map((item, value) => ({
        item,
        value,
        label: describeCost(item),
        shown: () => ours(describeCost(item, meanings(game.view, context))),
      }));
      const chosen = pickOne(
        game,
        { player, rule: "601.2b", prompt: () => prompts.whichCost(game.view, context.source) },
        options,
      );
      return chosen ? [cost, ...itemised(game, context, player, [chosen])] : [cost];
    }),
  );
}

/** 107.3h: X is 0 in the mana cost of anything but a spell. */
function ownManaCost(game: Game, { source }: Context): string {
  const { object, characteristics } = currentOrLastKnown(game.view, source);
  if (characteristics.manaCost === "") throw new Refusal(unpayableManaCost(characteristics.name), "118.6");
  return object.zone === "stack" ? characteristics.manaCost : characteristics.manaCost.replaceAll("{X}", "{0}");
}

export function manaOf(game: Game, context: Context, costs: readonly Cost[]): ManaSymbol[] {
  return costs
    .flatMap((cost) =>
      symbolsOf(
        `${cost.waterbend ? `{${cost.waterbend}}` : ""}${cost.mana ?? ""}${cost.ownManaCost ? ownManaCost(game, context) : ""}`,
      ),
    )
    .map((symbol) => (symbol.symbol === "X" ? { symbol: "generic", amount: context.x ?? 0 } : symbol));
}

/** 107.5, 107.6, 302.6. */
function tapOrUntap(game: Game, { source }: Context, kind: "tap" | "untap", onlyCheck = false): void {
  const info = permanent(game.view, source);
  const name = nameOf(game.view, source);
  const [symbol, rule] = kind === "tap" ? ["{T}", "107.5"] : ["{Q}", "107.6"];
  if (!info) throw new Refusal(refusals.symbolOffBattlefield(name, symbol), rule);
  if (info.object.tapped === (kind === "tap"))
    throw new Refusal(refusals.symbolAlreadyPaid(name, kind, symbol), rule, "118.3", "601.2h", "602.2b");
  if (isSummoningSick(game.view, info)) {
    throw new Refusal(refusals.symbolSummoningSick(name, symbol), "302.6", rule, "602.5a");
  }
  if (!onlyCheck)
    performEvents(game, [
      {
        kind,
        object: source,
        player: info.characteristics.controller,
        rule,
        reason: REASONS.cost,
        partOf: "tap or untap symbol",
      },
    ]);
}

function act(game: Game, context: Context, action: CostAction): void {
  if (mentions("effect", action, "commander colors") && commandersOf(game.state, context.you).length === 0)
    throw new Refusal(refusals.noCommander(game.view, context.you), "903.4f");
  if (!isPossible(game, context, action)) {
    const rule = action.do === "pay life" ? "119.4" : "118.3";
    throw new Refusal(refusals.cannotPayAction(game.view, context, action), rule, "601.2h", "602.2b", "118.3");
  }
  game.engine.perform(game, context, [action]);
}

function payLoyalty(game: Game, context: Context, loyalty: NonNullable<Cost["loyalty"]>): void {
  const change = loyalty === "-X" ? -(context.x ?? 0) : loyalty;
  const has = currentOrLastKnown(game.view, context.source).object.counters.loyalty ?? 0;
  if (has + change < 0) throw new Refusal(refusals.tooLittleLoyalty(game.view, context.source, has), "606.6");
  performEvents(game, [
    {
      kind: change > 0 ? "add counters" : "remove counters",
      object: context.source,
      counter: "loyalty",
      amount: Math.abs(change),
      by: context.you,
      rule: "606.4",
    },
  ]);
}

/**
 * 601.2h: costs are paid in any order. Those that take cards from a graveyard come last, so that they can take what
 * the others have sacrificed or discarded.
 */
function actionsInOrder(costs: readonly Cost[]): CostAction[] {
  const lateness = ({ actions = [] }: Cost): number =>
    Number(actions.some((action) => somePart("effect", action, { filter: ({ zone }) => zone === "graveyard" })));
  return costs.toSorted((one, other) => lateness(one) - lateness(other)).flatMap((cost) => cost.actions ?? []);
}

export interface TotalCost {
  /** The costs as `itemised` lists them. Their mana is in `prices` instead. */
  readonly costs: readonly Cost[];
  readonly prices: readonly Price[];
  readonly purpose: Purpose;
  readonly announcement?: Announcement;
  /** The colors that alone may pay for X, and how much of the generic mana isn't X before any reduction. */
  readonly onlyOnX?: { readonly colors: readonly Color[]; readonly otherGeneric: number };
  /** Why the payment can't go on in a game in which its mana abilities have been activated, if it can't. */
  readonly obstacleAfterMana?: (after: Game) => Refusal | undefined;
}

/**
 * Turns the X of a price into colored symbols. Reductions treat X as generic mana, so only the part of X that they
 * leave needs the color.
 */
function withColoredX(price: Price, x: number, only: TotalCost["onlyOnX"]): Price {
  if (!only) return price;
  const length = withinLimit(Math.max(0, Math.min(x, genericIn(price.symbols) - only.otherGeneric)), "mana");
  const colored = Array.from({ length }, (): ManaSymbol => ({ symbol: "typed", types: only.colors }));
  return { ...price, symbols: [...reduced(price.symbols, [generic(length)]), ...colored] };
}

/**
 * Pays in full or throws. Mana abilities are activated before anything is untapped, sacrificed or discarded
 * (601.2g); what the cost taps is tapped first only so that the same permanent isn't also tapped for mana.
 */
export function pay(
  game: Game,
  ability: Context,
  player: PlayerId,
  { costs, prices, purpose, announcement = {}, onlyOnX, obstacleAfterMana }: TotalCost,
): Mana[] {
  const bans =
    (purpose.spell ?? purpose.abilityOf) === undefined
      ? []
      : game.view.rulesOn(player, "can't pay life").filter(({ rule }) => !(rule.exceptMana && purpose.isManaAbility));
  const spared = bans.flatMap(({ rule }) => rule.sacrifice ?? []);
  const context = { ...ability, you: player, actor: player, payingCost: true, offeredBy: ability.you, spared };
  const actions = actionsInOrder(costs);
  const untaps = costs.some((cost) => cost.untap);
  if (costs.some((cost) => cost.tap)) tapOrUntap(game, context, "tap");
  for (const action of actions) if (action.do === "tap") act(game, context, action);
  for (const { total } of costs)
    if (total && total.to !== "collect evidence") tapForPower(game, context, total.to, total.atLeast);
  const allowed = withLifeForMana(game, player, waterbend(game, context, costs, prices)).filter(
    ({ life }) => announcement.life === undefined || life === announcement.life * 2,
  );
  if (allowed.length === 0) throw new Refusal(refusals.tooFewPhyrexianSymbols(announcement.life), "107.4f");
  const payable = allowed
    .filter(({ life }) => !bans[0] || life === 0)
    .map((price) => withColoredX(price, context.x ?? 0, onlyOnX));
  const costsLife = actions.some((action) => action.do === "pay life" && game.query(context).amount(action.amount) > 0);
  if (bans[0] && (costsLife || payable.length === 0))
    throw new Refusal(refusals.lifePaymentForbidden(game.view, bans[0].query.context.source), "101.2", "601.2h");
  let price: Price;
  try {
    price = gatherMana(
      game,
      player,
      payable,
      purpose,
      nameOf(game.view, context.source),
      (after) =>
        !obstacleAfterMana?.(after) &&
        actions.every((action) => action.do === "tap" || isPossible(after, context, action)),
    );
  } catch (error) {
    if (untaps) tapOrUntap(game, context, "untap", true);
    throw error;
  }
  const obstacle = obstacleAfterMana?.(game);
  if (obstacle) throw obstacle;
  if (untaps) tapOrUntap(game, context, "untap");
  const spent = spendMana(game, player, price, purpose, announcement.pay);
  if (purpose.spell !== undefined && price.life > 0)
    recordAnnouncement(game, purpose.spell, { paidWithLife: price.life / 2 });
  for (const { loyalty } of costs) if (loyalty !== undefined) payLoyalty(game, context, loyalty);
  for (const action of actions) if (action.do !== "tap") act(game, context, action);
  for (const { total } of costs) if (total?.to === "collect evidence") collectEvidence(game, context, total.atLeast);
  return spent;
}

/** Pays a cost that nothing increases or reduces. */
export function payPlainly(game: Game, context: Context, player: PlayerId, costs: readonly Cost[]): void {
  const parts = itemised(game, context, player, costs);
  pay(game, context, player, { costs: parts, prices: pricesOf(manaOf(game, context, parts)), purpose: {} });
}

/** Pays for a special action, which effects may have made dearer or cheaper. */
export function payForAction(game: Game, context: Context, action: string, cost: Cost): void {
  const costs = itemised(game, context, context.you, [cost]);
  const amounts = game.view
    .rulesOn(context.you, "action cost")
    .flatMap(({ rule }) => (rule.action === action ? rule.amount : []));
  const change = amounts.reduce((total, amount) => total + amount, 0);
  const prices = pricesOf([...manaOf(game, context, costs), generic(Math.max(0, change))]).map((price) => ({
    ...price,
    symbols: reduced(price.symbols, [generic(Math.max(0, -change))]),
  }));
  pay(game, context, context.you, { costs, prices, purpose: { action } });
}

/** 118.12: a player who can't pay isn't asked. */
export function offerCost(game: Game, context: Context, player: PlayerId, cost: Cost): boolean {
  const words = (): string => {
    const times = nonNegative(game.query(context), cost.times ?? 1);
    return phrases.optionalCost(game.view, context, cost, times);
  };
  const payIt = (attempt: Game): void =>
    payPlainly(
      attempt,
      attempt === game ? context : { ...context, memory: { ...context.memory }, postponed: undefined },
      player,
      [cost],
    );
  if (obstacleTo(game, payIt)) {
    game.log("near miss", "118.3", () => story.cannotPayOptionalCost(game.view, player, context.source, words()), {
      topic: "unmet condition",
    });
    return false;
  }
  if (
    !cost.compulsory &&
    !confirm(game, {
      player,
      rule: "118.12",
      topic: "payment",
      prompt: () => prompts.whetherToPay(game.view, context, words()),
      quote: () => textBeingFollowed(game.view, context),
    })
  )
    return false;
  withWorkableAnswers(game, payIt);
  return true;
}
