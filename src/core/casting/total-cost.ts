/** A spell's total cost (601.2f), and what can stand in for its mana. */

import { type ManaSymbol, symbolsOf } from "../../cards/index.ts";
import { offer, pickMany } from "../ask.ts";
import { has, isA } from "../characteristics.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, objectsIn, permanent } from "../information.ts";
import { noteUsedFor } from "../keywords/used-for.ts";
import { genericIn, matchUnits, type Purpose, sizeOf, type Unit, unpaid } from "../mana/pool.ts";
import { isAffordable, type Price } from "../mana/spend.ts";
import { nonNegative } from "../query/query.ts";
import { Refusal, withinLimit } from "../refusal.ts";
import type { ObjectId, ObjectInformation, PlayerId } from "../state.ts";
import * as prompts from "../wording/prompts/casting.ts";
import * as refusals from "../wording/refusals/casting.ts";
import * as story from "../wording/story/casting.ts";

export function generic(amount: number): ManaSymbol {
  return { symbol: "generic", amount };
}

/** 118.7: a generic reduction takes only generic mana, and a colored one its own color, else generic. */
export function reduced(symbols: readonly ManaSymbol[], by: readonly ManaSymbol[]): ManaSymbol[] {
  const colored = by.flatMap((symbol): Unit[] => (symbol.symbol === "typed" ? [{ types: symbol.types }] : []));
  const { specific, generic: left } = matchUnits(colored, symbols);
  return [...unpaid({ used: [], specific, generic: Math.max(0, left - genericIn(by)) })];
}

/** 118.7e to 118.7g: each reduction that these symbols can stand for. A hybrid symbol is either half, and snow is generic. */
function reductionsBy(symbols: readonly ManaSymbol[]): ManaSymbol[][] {
  const isHybrid = (symbol: ManaSymbol): boolean =>
    symbol.symbol === "typed" && (symbol.types.length > 1 || symbol.or === "two");
  const fixed = symbols
    .filter((symbol) => !isHybrid(symbol))
    .map((symbol) => (symbol.symbol === "snow" ? generic(1) : symbol));
  let halves: string[][] = [[]];
  for (const symbol of symbols.filter(isHybrid)) {
    const either = symbol.symbol === "typed" ? [...symbol.types, ...(symbol.or === "two" ? ["2"] : [])] : [];
    const longer = halves.flatMap((chosen) => either.map((half) => [...chosen, `{${half}}`].sort()));
    halves = [...new Map(longer.map((chosen) => [chosen.join(), chosen])).values()];
  }
  return halves.map((chosen) => [...fixed, ...symbolsOf(chosen.join(""))]);
}

export function costChanges(
  game: Game,
  spell: ObjectId,
  name: "costs more" | "costs less",
  coloredOnly?: true,
): ManaSymbol[] {
  return game.view.rulesOn(spell, name).flatMap(({ rule, query }) => {
    if (rule.coloredOnly !== coloredOnly) return [];
    const times = withinLimit(nonNegative(query, rule.times ?? 1), "mana");
    if (times > 0)
      game.log("event", "601.2f", () =>
        story.costChanges(game.view, spell, name, rule.mana, times, query.context.source),
      );
    return Array.from({ length: times }, () => symbolsOf(rule.mana)).flat();
  });
}

/** Reductions come after increases, and a minimum last of all. */
export function adjusted(
  game: Game,
  spell: ObjectId,
  prices: readonly Price[],
  discount: readonly ManaSymbol[],
  savings: readonly ManaSymbol[],
): Price[] {
  const reductions = reductionsBy([...costChanges(game, spell, "costs less"), ...discount]);
  const colored = [...costChanges(game, spell, "costs less", true), ...savings];
  const least = Math.max(0, ...game.view.rulesOn(spell, "costs at least").map(({ rule }) => rule.amount));
  return prices.flatMap((price) =>
    reductions.map((less) => {
      const rest = reduced(
        price.symbols.filter(({ symbol }) => symbol !== "generic"),
        colored,
      );
      const symbols = reduced(colored.length > 0 ? [generic(genericIn(price.symbols)), ...rest] : price.symbols, less);
      return { ...price, symbols: reduced([generic(Math.max(0, least - sizeOf(symbols))), ...symbols], []) };
    }),
  );
}

function helperUnit(
  { characteristics: spell }: ObjectInformation,
  player: PlayerId,
  { object, characteristics }: ObjectInformation,
): Unit | undefined {
  if (object.zone === "graveyard") return has(spell, "delve") && object.owner === player ? { types: [] } : undefined;
  if (object.tapped || characteristics.controller !== player) return undefined;
  if (has(spell, "convoke") && isA(characteristics, "creature")) return { types: characteristics.colors };
  return has(spell, "improvise") && isA(characteristics, "artifact") ? { types: [] } : undefined;
}

/** Convoke, improvise and delve. Unless helpers were announced, they are asked for only when mana alone can't pay. */
export function withHelpers(
  game: Game,
  player: PlayerId,
  id: ObjectId,
  prices: readonly Price[],
  purpose: Purpose,
  given?: readonly ObjectId[],
): {
  readonly prices: readonly Price[];
  readonly helpers: readonly ObjectId[];
  readonly obstacleAfterMana?: (after: Game) => Refusal | undefined;
} {
  const spell = currentOrLastKnown(game.view, id);
  if (
    !given?.length &&
    !(["convoke", "improvise", "delve"] as const).some((keyword) => has(spell.characteristics, keyword))
  )
    return { prices, helpers: [] };
  const rule = has(spell.characteristics, "convoke")
    ? "702.51a"
    : has(spell.characteristics, "delve")
      ? "702.66a"
      : "702.126a";
  const able = new Map(
    [...objectsIn(game.view, "battlefield"), ...objectsIn(game.view, "graveyard")].flatMap((info) => {
      const unit = helperUnit(spell, player, info);
      return unit ? [[info.object.id, unit] as const] : [];
    }),
  );
  const ids = [...able.keys()];
  const after = (helpers: readonly ObjectId[]): Price[] =>
    prices.flatMap((price) => {
      const matching = matchUnits(
        helpers.flatMap((helper) => able.get(helper) ?? []),
        price.symbols,
      );
      return matching.used.length === helpers.length ? [{ ...price, symbols: unpaid(matching) }] : [];
    });
  const suffice = (helpers: readonly ObjectId[]): boolean =>
    game.within({ reserved: helpers }, () =>
      after(helpers).some((price) => isAffordable(game, player, price, purpose)),
    );
  let helpers = given ?? [];
  if (!given && !suffice([])) {
    // Of several ways to pay hybrid symbols, the one that takes the most helpers sets how many may be picked.
    const [suggested = []] = prices
      .map(({ symbols }) => matchUnits([...able.values()], symbols).used)
      .sort((first, second) => second.length - first.length);
    const isHopeless = prices.every(
      (price) =>
        !isAffordable(
          game,
          player,
          { ...price, symbols: [generic(Math.max(0, sizeOf(price.symbols) - ids.length))] },
          purpose,
        ),
    );
    const forced =
      suggested.length === ids.length && ids.every((one) => !suffice(ids.filter((other) => other !== one)));
    const asking = {
      player,
      rule,
      suggested,
      prompt: (): string => prompts.whichHelpers(spell.characteristics.name),
    };
    helpers = isHopeless ? [] : forced ? ids : pickMany(game, asking, offer(game, ids), 0, suggested.length);
  }
  const left = new Set(helpers).size === helpers.length ? after(helpers) : [];
  if (left.length === 0) throw new Refusal(refusals.helpersCannotPay(spell.characteristics.name), rule, "601.2h");
  // 601.2g: mana abilities really come before the helpers pay, and one may take away what gave the spell its keyword.
  const helping = helpers.map((helper) => currentOrLastKnown(game.view, helper));
  const obstacleAfterMana = ({ view }: Game): Refusal | undefined =>
    helping.every((helper) => helperUnit(currentOrLastKnown(view, id), player, helper))
      ? undefined
      : new Refusal(refusals.helpersCannotPay(spell.characteristics.name), rule, "601.2g", "601.2h");
  performEvents(
    game,
    helpers.map((object) =>
      game.state.objects[object]?.zone === "graveyard"
        ? zoneChange(game, object, "exile", { rule, arriving: { exiledBy: id } })
        : { kind: "tap", object, player, rule },
    ),
  );
  const convoking = helpers.filter((helper) => {
    const info = permanent(game.view, helper);
    return info && isA(info.characteristics, "creature");
  });
  if (has(spell.characteristics, "convoke")) noteUsedFor(game, id, "convoke", convoking);
  return { prices: left, helpers, obstacleAfterMana };
}
