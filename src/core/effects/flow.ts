/** Effects that decide which other effects happen. */

import type { FlowEffect, Ref } from "../../cards/index.ts";
import { ZONES } from "../../cards/index.ts";
import { endGame } from "../events/losing.ts";
import type { Game } from "../game.ts";
import { playersFrom } from "../players.ts";
import { nonNegative } from "../query/query.ts";
import { withinLimit } from "../refusal.ts";
import type { Context } from "../state.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as story from "../wording/story/effects.ts";
import { flip, roll } from "./chance.ts";
import { makeChoice } from "./choices.ts";
import { oneAtATime, performInStep, withOwnMemories } from "./in-step.ts";
import { performKeywordAction } from "./keyword-actions.ts";
import { type Acting, actors, type EffectOf, type Performers, pickToRead } from "./objects.ts";
import { either, may, mayPay } from "./offers.ts";
import type { Outcome } from "./outcome.ts";
import { chooseSource } from "./sources.ts";
import { vote } from "./voting.ts";

function branch(game: Game, context: Context, effect: EffectOf<"try" | "if">, taken: boolean): Outcome {
  game.engine.perform(game, context, (taken ? effect.then : effect.otherwise) ?? []);
  return { done: taken };
}

/** Runs `act` for each player in `who`. The outcome lists the players for whom it returned true. */
function eachActor(
  game: Game,
  context: Context,
  who: Ref | undefined,
  act: (acting: Acting) => boolean | undefined,
): Outcome {
  const entities = actors(game, context, who)
    .filter(act)
    .map(({ actor }) => actor);
  return { entities, done: entities.length > 0 };
}

/** Once a process has been through every library and this many rounds more without getting anywhere, it never will. */
const IDLE_ROUNDS = 30;

/**
 * A summary of zone sizes, life, counters and answers given. While it stays the same, a repeating process is getting
 * nowhere.
 */
function progressOf({ state, answered }: Game): string {
  return JSON.stringify([
    answered,
    ZONES.map((zone) => state.zones[zone].length),
    state.players.map(({ life, counters }) => [life, counters]),
    state.zones.battlefield.map((id) => state.objects[id]?.counters),
  ]);
}

export const FLOW_EFFECTS: Performers<FlowEffect> = {
  may,
  pay: mayPay,
  flip: (game, context, effect): Outcome =>
    eachActor(game, context, effect.who, (acting) => flip(game, acting, effect)),
  either,
  try(game, context, effect): Outcome {
    const done = game.engine.perform(game, context, effect.effects);
    if (!done && effect.then && !effect.otherwise)
      game.log("near miss", "118.12", () => story.ifYouDoSkipped(game.view, context.source), {
        topic: "impossible offer",
      });
    return branch(game, context, effect, done);
  },
  if(game, context, effect): Outcome {
    const holds = game.query(context).holds(effect.condition);
    if (!holds && !effect.otherwise)
      game.log("near miss", "608.2c", () => story.conditionUnmet(game.query(context), effect.condition), {
        topic: "unmet condition",
      });
    branch(game, context, effect, holds);
    return {};
  },
  roll,
  "for each"(game, context, effect): Outcome {
    const entities = pickToRead(game, context, effect.of, phrases.toActOn());
    const { effects } = effect;
    const strands = entities.map((each) => ({ ...context, each }));
    if (effect.together || effects.length === 1)
      withOwnMemories(context, strands, (separate) =>
        performInStep(
          game,
          separate.map((own) => ({ context: own, effects })),
        ),
      );
    else
      for (const each of oneAtATime(game, entities, { source: context.source, rule: "608.2f", chooser: context.you }))
        game.engine.perform(game, { ...context, each }, effects);
    return { entities };
  },
  "at once"(game, context, { effects }): Outcome {
    withOwnMemories(
      context,
      effects.map(() => context),
      (separate) =>
        performInStep(
          game,
          separate.map((own, at) => ({ context: own, effects: effects.slice(at, at + 1) })),
        ),
    );
    return {};
  },
  "in turn"(game, context, { effects }): Outcome {
    for (const actor of playersFrom(game.state, context.you)) game.engine.perform(game, { ...context, actor }, effects);
    return {};
  },
  repeat(game, context, effect): Outcome {
    for (let left = withinLimit(nonNegative(game.query(context), effect.times), "repetitions"); left > 0; left -= 1)
      game.engine.perform(game, context, effect.effects);
    return {};
  },
  process(game, context, effect): Outcome {
    const process = { again: true };
    let [standing, since] = [progressOf(game), 0];
    for (let rounds = 1; process.again && !game.state.result; rounds += 1) {
      withinLimit(rounds, "repetitions");
      process.again = false;
      game.engine.perform(game, { ...context, process, agreed: false }, effect.effects);
      if (standing !== progressOf(game)) [standing, since] = [progressOf(game), rounds];
      if (process.again && rounds - since > game.state.zones.library.length + IDLE_ROUNDS)
        endGame(game, undefined, "104.4b");
    }
    return {};
  },
  again(_game, context): Outcome {
    if (context.process) context.process.again = true;
    return {};
  },
  select(game, context, effect): Outcome {
    const entities = actors(game, context, effect.who).flatMap((acting) =>
      pickToRead(game, acting, effect.what, effect.role ? phrases.toMake(effect.role) : "pick"),
    );
    return { entities, done: entities.length > 0 };
  },
  note: (game, context, effect): Outcome => ({ amount: game.query(context).amount(effect.amount) }),
  choose: makeChoice,
  vote,
  "choose source": chooseSource,
  action: performKeywordAction,
};
