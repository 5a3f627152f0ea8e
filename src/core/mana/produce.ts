/** Adding mana (106). */

import {
  COLOR_NAMES,
  COLORS,
  MANA_TYPES,
  type ManaSpec,
  type ManaSymbol,
  type ManaType,
  symbolsOf,
} from "../../cards/index.ts";
import { divide, pickOne } from "../ask.ts";
import { lastingContext } from "../context.ts";
import { type Acting, type EffectOf, pickToRead } from "../effects/objects.ts";
import { manaProducedBy } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { sum } from "../query/amounts.ts";
import { colorIdentity } from "../query/color-identity.ts";
import { chosenFor, informationAbout, informationAboutAll, nonNegative } from "../query/query.ts";
import { withinLimit } from "../refusal.ts";
import { isObject, type Mana } from "../state.ts";
import { manaText } from "../wording/events.ts";
import * as phrases from "../wording/phrases/mana.ts";
import * as prompts from "../wording/prompts/mana.ts";
import * as story from "../wording/story/mana.ts";
import { couldProduce } from "./could-produce.ts";

/** 106.8 to 106.11: the mana that these symbols can be added as. A hybrid symbol gives either half. */
function manaFor(symbols: readonly ManaSymbol[]): ManaType[][] {
  const colorless = (amount: number): ManaType[] => Array.from({ length: withinLimit(amount, "mana") }, () => "C");
  const halves = (symbol: ManaSymbol): ManaType[][] =>
    symbol.symbol === "typed"
      ? [...symbol.types.map((type) => [type]), ...(symbol.or === "two" ? [colorless(2)] : [])]
      : [colorless(symbol.symbol === "generic" ? symbol.amount : Number(symbol.symbol === "snow"))];
  let choices: ManaType[][] = [[]];
  for (const symbol of symbols) {
    const longer = choices.flatMap((choice) =>
      halves(symbol).map((half) => MANA_TYPES.flatMap((type) => [...choice, ...half].filter((one) => one === type))),
    );
    choices = [...new Map(longer.map((choice) => [choice.join(), choice])).values()];
  }
  return choices.filter(({ length }) => length > 0);
}

/** What the player may choose between. None means that the type is undefined (106.5). */
function alternatives(game: Game, context: Acting, spec: ManaSpec): readonly (readonly ManaType[])[] {
  const query = game.query(context);
  const singly = (types: readonly ManaType[]): ManaType[][] => types.map((type) => [type]);
  switch (spec.mana) {
    case "listed":
      return spec.options;
    case "any color":
      return singly(COLORS);
    case "chosen color":
      return singly(COLORS.filter((color) => color === chosenFor(query, "color")));
    case "commander color":
      return singly(colorIdentity(game.state, context.actor));
    case "produced":
      return singly(MANA_TYPES.filter((type) => manaProducedBy(context.event).some((mana) => mana.type === type)));
    case "color of": {
      const info = pickToRead(game, context, spec.of, phrases.toTakeColorFrom())
        .filter(isObject)
        .map((id) => informationAbout(query, id));
      const colors = COLORS.filter((color) =>
        info.some(({ characteristics }) => characteristics.colors.includes(color)),
      );
      return spec.each && colors.length > 0 ? [colors] : singly(colors);
    }
    case "unspent":
      return [game.player(context.actor).pool.map(({ type }) => type)].filter(({ length }) => length > 0);
    case "cost of":
      return manaFor(
        informationAboutAll(query, spec.of).flatMap(({ characteristics }) => symbolsOf(characteristics.manaCost)),
      );
    case "could produce":
      return singly(
        couldProduce(game, query.refs(spec.of).filter(isObject)).filter((type) => type !== "C" || !spec.colorsOnly),
      );
  }
}

function chooseTypes(
  game: Game,
  context: Acting,
  effect: EffectOf<"add mana">,
  choices: readonly (readonly ManaType[])[],
  times: number,
): ManaType[] {
  const options = choices.map((item) => {
    const label = manaText(item.map((type) => ({ type })));
    const [only] = item;
    return { item, label, value: item.join(""), aliases: item.length === 1 && only ? [COLOR_NAMES[only]] : [] };
  });
  const asking = {
    player: context.actor,
    rule: "106.3",
    prompt: (): string => prompts.whichMana(game.view, context.source),
  };
  const repeat = (types: readonly ManaType[], count: number): ManaType[] =>
    Array.from({ length: count }, () => types).flat();
  if (!effect.mixed || times === 1) return repeat(pickOne(game, asking, options) ?? [], times);
  return divide(game, asking, options, times, 0).flatMap((share, index) => repeat(choices[index] ?? [], share));
}

/** Returns how much was added. */
export function addMana(game: Game, context: Acting, effect: EffectOf<"add mana">): number {
  const times = withinLimit(nonNegative(game.query(context), effect.times ?? 1), "mana");
  const choices = times > 0 ? alternatives(game, context, effect.mana) : [];
  const source = informationAbout(game.query(context), context.source);
  if (choices.length === 0) {
    const [rule, why] = times > 0 ? ["106.5", phrases.noTypeDefined()] : ["605.2", phrases.amountIsZero()];
    game.log("near miss", rule, () => story.producesNoMana(game.view, source.object.id, why));
    return 0;
  }
  const only = effect.only && { use: effect.only, context: lastingContext(game, context) };
  const rider = effect.rider && { ...effect.rider, context: lastingContext(game, context) };
  const snow = source.characteristics.supertypes.includes("snow");
  const mana = chooseTypes(game, context, effect, choices, times).map(
    (type): Mana => ({
      type,
      snow,
      source: source.object.id,
      only,
      rider,
      uncounterable: effect.uncounterable,
      keep: effect.keep,
    }),
  );
  const happened = performEvents(game, [
    {
      kind: "mana",
      object: source.object.id,
      player: context.actor,
      mana,
      amount: mana.length,
      tapped: context.tappedForMana,
    },
  ]);
  return sum(happened.map(({ amount }) => amount ?? 0));
}
