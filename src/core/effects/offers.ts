/** Effects that leave it to a player whether, or which, other effects happen. */

import type { Effect } from "../../cards/index.ts";
import { confirm, pickOne } from "../ask.ts";
import { addToTally, save } from "../context.ts";
import type { Game } from "../game.ts";
import { tallyKey } from "../query/query.ts";
import type { Saved } from "../state/context.ts";
import type { Context } from "../state.ts";
import { offeredEffects, withTellingWords } from "../wording/choices.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as story from "../wording/story/effects.ts";
import { type Acting, actors, type EffectOf, type Outcome } from "./objects.ts";
import { isPossible } from "./possible.ts";

export function either(game: Game, context: Acting, effect: EffectOf<"either">): boolean {
  const options = effect.options.flatMap((item, value) =>
    item.every((one, at) => at > 0 || isPossible(game, context, one))
      ? [{ item, value, label: offeredEffects(game, context, item) || phrases.doNothing() }]
      : [],
  );
  const chosen = pickOne(
    game,
    {
      player: context.actor,
      rule: "608.2d",
      prompt: () => prompts.chooseOption(game.view, context.source),
    },
    withTellingWords(options),
  );
  return chosen !== undefined && game.engine.perform(game, context, chosen);
}

/** The effects that several players carry out as one event when they are all its `who`. */
const JOINT: readonly Effect["do"][] = ["move", "sacrifice", "discard", "create", "mill", "gain life", "lose life"];

function jointEffect([only, ...others]: readonly Effect[]): Effect | undefined {
  return only && others.length === 0 && JOINT.includes(only.do) && "who" in only && only.who === "actor" && !only.as
    ? only
    : undefined;
}

/** 101.4: one instruction happens for all of them at once. A longer list is gone through by one player at a time. */
function performForAll(game: Game, players: readonly Acting[], effects: readonly Effect[] = []): void {
  const [first, second] = players;
  const joint = jointEffect(effects);
  if (first && second && joint) {
    const entities = players.map(({ actor }) => actor);
    save(first, "acting players", entities);
    game.engine.perform(game, first, [{ ...joint, who: { ref: "saved", name: "acting players" } } as Effect]);
  } else for (const acting of players) game.engine.perform(game, acting, effects);
}

function accepts(game: Game, context: Acting, effect: EffectOf<"may">): boolean {
  const [first] = effect.effects;
  const source = (): string => nameOf(game.view, context.source);
  if (first && !isPossible(game, context, first)) {
    game.log("near miss", "608.2d", () => story.offerImpossible(game.view, context.actor, source()));
    return false;
  }
  return confirm(game, {
    player: context.actor,
    rule: "608.2d",
    prompt: () => `${source()}: ${offeredEffects(game, context, effect.effects)}?`,
  });
}

/** Carries out the "otherwise" part for the players who declined. The outcome lists those who didn't. */
function conclude(
  game: Game,
  players: readonly Acting[],
  doers: readonly Acting[],
  otherwise?: readonly Effect[],
): Outcome {
  performForAll(
    game,
    players.filter((acting) => !doers.includes(acting)),
    otherwise,
  );
  return { entities: doers.map(({ actor }) => actor), done: doers.length > 0 };
}

/** Returns the players for whom `act` is true. They act in turn, and their saved results are then pooled. */
function oneByOne({ memory }: Context, players: readonly Acting[], act: (acting: Acting) => boolean): Acting[] {
  const before = memory.saved;
  const pooled = new Map<string, Saved>();
  const doers = players.filter((acting) => {
    memory.saved = before;
    const done = act(acting);
    for (const [name, own] of Object.entries(memory.saved)) {
      if (own === before[name]) continue;
      const { entities = [], after = [], amount = 0 } = pooled.get(name) ?? {};
      pooled.set(name, {
        entities: [...entities, ...own.entities],
        after: [...after, ...own.after],
        amount: amount + own.amount,
      });
    }
    return done;
  });
  memory.saved = { ...before, ...Object.fromEntries(pooled) };
  return doers;
}

/** Every player decides before any of them acts (101.4). */
export function may(game: Game, context: Context, effect: EffectOf<"may">): Outcome {
  const players = actors(game, context, effect.who);
  const taken = tallyKey("taken", context.source, context.ability?.key);
  const willing =
    effect.oncePerTurn && game.state.turn.tallies[taken]
      ? []
      : players.filter((acting) => accepts(game, acting, effect));
  if (willing.length > 1 && jointEffect(effect.effects)) {
    performForAll(game, willing, effect.effects);
    performForAll(game, willing, effect.then);
    return conclude(game, players, willing, effect.otherwise);
  }
  const doers = oneByOne(context, willing, (acting) => {
    const done = game.engine.perform(game, { ...acting, agreed: true }, effect.effects);
    // 118.12: "if you do" asks whether the player chose to, whatever came of it. Casting is a choice of its own.
    if (!done && (effect.effects[0]?.do === "cast" || effect.effects[0]?.do === "sticker")) return false;
    if (effect.oncePerTurn) addToTally(game, taken);
    game.engine.perform(game, acting, effect.then ?? []);
    return true;
  });
  return conclude(game, players, doers, effect.otherwise);
}

export function mayPay(game: Game, context: Context, effect: EffectOf<"pay">): Outcome {
  const players = actors(game, context, effect.who);
  const payers = oneByOne(context, players, (acting) => {
    const paid = game.engine.offerCost(game, acting, acting.actor, effect.cost);
    if (paid) game.engine.perform(game, acting, effect.then ?? []);
    return paid;
  });
  return conclude(game, players, payers, effect.otherwise);
}
