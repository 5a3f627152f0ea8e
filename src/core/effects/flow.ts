/** Effects that decide which other effects happen. */

import type { FlowEffect } from "../../cards/index.ts";
import { save } from "../context.ts";
import { performEvents, simultaneously } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { nonNegative } from "../query/query.ts";
import { withinLimit } from "../refusal.ts";
import { type Context, isObject } from "../state.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as story from "../wording/story/effects.ts";
import { makeChoice } from "./choices.ts";
import { performKeywordAction } from "./keyword-actions.ts";
import { type Acting, actors, type EffectOf, type Outcome, pickToRead } from "./objects.ts";
import { either, may, mayPay } from "./offers.ts";
import { chooseSource } from "./sources.ts";

function branch(game: Game, context: Context, effect: EffectOf<"try" | "if" | "flip">, taken: boolean): Outcome {
  game.engine.perform(game, context, (taken ? effect.then : effect.otherwise) ?? []);
  return { done: taken };
}

function flip(game: Game, player: Acting["actor"]): boolean {
  const [fixed, ...flips] = game.state.flips;
  game.update({ flips });
  const won = fixed ?? game.random(2) === 0;
  game.log("event", "705.2", () => story.flipsCoin(game.view, player, won));
  performEvents(game, [{ kind: "action", name: won ? "win flip" : "lose flip", player }]);
  return won;
}

function roll(game: Game, context: Context, effect: EffectOf<"roll">): Outcome {
  const [fixed, ...rolls] = game.state.rolls;
  game.update({ rolls });
  const amount = fixed === undefined ? game.random(effect.sides) + 1 : Math.min(fixed, effect.sides);
  game.log("event", "706.1", () => story.rollsDie(game.view, context.you, effect.sides, amount));
  performEvents(game, [{ kind: "action", name: "roll", player: context.you, amount }]);
  if (effect.as) save(context, effect.as, [], { amount });
  game.engine.perform(
    game,
    context,
    effect.table?.find(({ from, to }) => from <= amount && amount <= to)?.effects ?? [],
  );
  return { amount };
}

export function performFlowEffect(
  game: Game,
  context: Context,
  effect: FlowEffect & { readonly as?: string },
): Outcome {
  const { engine } = game;
  const query = game.query(context);
  /** For each player who is asked; the outcome lists those who did it. */
  const eachActor = (who: EffectOf<"may">["who"], act: (acting: Acting) => boolean | undefined): Outcome => {
    const entities = actors(game, context, who)
      .filter(act)
      .map(({ actor }) => actor);
    return { entities, done: entities.length > 0 };
  };
  switch (effect.do) {
    case "may":
      return may(game, context, effect);
    case "pay":
      return mayPay(game, context, effect);
    case "flip":
      return eachActor(effect.who, (acting) => branch(game, acting, effect, flip(game, acting.actor)).done);
    case "either":
      return eachActor(effect.who, (acting) => either(game, acting, effect));
    case "try": {
      const done = engine.perform(game, context, effect.effects);
      if (!done && effect.then && !effect.otherwise)
        game.log("near miss", "118.12", () => story.ifYouDoSkipped(game.view, context.source));
      return branch(game, context, effect, done);
    }
    case "if": {
      const holds = query.holds(effect.condition);
      if (!holds && !effect.otherwise)
        game.log("near miss", "608.2c", () => story.conditionUnmet(game.view, context.source, effect.condition));
      branch(game, context, effect, holds);
      return {};
    }
    case "roll":
      return roll(game, context, effect);
    case "for each": {
      const entities = pickToRead(game, context, effect.of, phrases.toActOn());
      const loop = (): void => {
        for (const each of entities) engine.perform(game, { ...context, each }, effect.effects);
      };
      // 608.2f: one instruction for several objects happens to them all at once, as far as triggers can tell.
      if (effect.together || (effect.effects.length === 1 && entities.every(isObject))) simultaneously(game, loop);
      else loop();
      return { entities };
    }
    case "repeat":
      for (let left = withinLimit(nonNegative(query, effect.times), "repetitions"); left > 0; left -= 1)
        engine.perform(game, context, effect.effects);
      return {};
    case "process": {
      const process = { again: true };
      for (let rounds = 1; process.again && !game.state.result; rounds += 1) {
        withinLimit(rounds, "repetitions");
        process.again = false;
        engine.perform(game, { ...context, process, agreed: false }, effect.effects);
      }
      return {};
    }
    case "again":
      if (context.process) context.process.again = true;
      return {};
    case "select": {
      const entities = actors(game, context, effect.who).flatMap((acting) =>
        pickToRead(game, acting, effect.what, "pick"),
      );
      return { entities, done: entities.length > 0 };
    }
    case "note":
      return { amount: query.amount(effect.amount) };
    case "choose":
      return makeChoice(game, context, effect);
    case "choose source":
      return chooseSource(game, context, effect);
    case "action":
      return performKeywordAction(game, context, effect);
  }
}
