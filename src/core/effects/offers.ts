/** Effects that leave it to a player whether, or which, other effects happen. */

import type { Effect } from "../../cards/index.ts";
import { addToTally } from "../context.ts";
import type { Game } from "../game.ts";
import { playersIn, tallyKey } from "../query/query.ts";
import type { Context } from "../state.ts";
import { accepts, chooseOption, leavesFurtherChoice } from "./decisions.ts";
import { PAYERS, performInStep, withOwnMemories } from "./in-step.ts";
import { type Acting, actors, type EffectOf } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

export function either(game: Game, context: Context, effect: EffectOf<"either">): Outcome {
  const players = actors(game, context, effect.who);
  if (effect.between === "villainous options") {
    for (const acting of players) faceVillainousChoice(game, acting, effect);
    return outcomeFor(players);
  }
  const [only, another] = players;
  if (another) {
    const each = { ...effect, who: "actor", as: undefined } as const;
    withOwnMemories(context, players, (separate) => performForAll(game, separate, [each]));
    return outcomeFor(players);
  }
  const chosen = only && chooseOption(game, only, effect);
  return outcomeFor(only && chosen && game.engine.perform(game, only, chosen) ? [only] : []);
}

/** 701.55c, 701.55d: each choice is made and carried out in full before the next is faced. */
function faceVillainousChoice(game: Game, acting: Acting, effect: EffectOf<"either">): void {
  const times = 1 + game.view.rulesOn(acting.actor, "faces choices again").length;
  for (let faced = 0; faced < times; faced++)
    game.engine.perform(game, acting, chooseOption(game, acting, effect) ?? []);
}

function outcomeFor(doers: readonly Acting[]): Outcome {
  return { entities: doers.map(({ actor }) => actor), done: doers.length > 0 };
}

/** 101.4: each instruction happens for all of them at once. */
function performForAll(game: Game, players: readonly Acting[], effects: readonly Effect[] = []): void {
  const [only, another] = players;
  if (another)
    performInStep(
      game,
      players.map((context) => ({ context, effects })),
    );
  else if (only) game.engine.perform(game, only, effects);
}

/**
 * Carries out the effects for the players who accepted an offer. Their own actions happen at once, as does creating one
 * token for each of them (608.2f). Anything else happens once for each player in turn.
 */
function reward(game: Game, doers: readonly Acting[], effects: readonly Effect[] = []): void {
  const [first, second] = effects;
  const oneTokenEach = first?.do === "create" && first.count === undefined && first.token.token !== "copy" && !second;
  if (oneTokenEach || effects.every((effect) => "who" in effect && effect.who === "actor"))
    performForAll(game, doers, effects);
  else for (const acting of doers) game.engine.perform(game, acting, effects);
}

/**
 * Carries out a "may" for the players who accepted, and returns those who did it. 118.12: "if you do" asks whether a
 * player chose to, whatever came of it.
 */
function takeUp(game: Game, willing: readonly Acting[], effect: EffectOf<"may">): readonly Acting[] {
  const agreed = (acting: Acting): Acting => ({ ...acting, agreed: true });
  if (leavesFurtherChoice(effect))
    return willing.filter((acting) => game.engine.perform(game, agreed(acting), effect.effects));
  performForAll(game, willing.map(agreed), effect.effects);
  return willing;
}

/** Every player decides before any of them acts (101.4). The outcome lists the players who accepted the offer. */
export function may(game: Game, context: Context, effect: EffectOf<"may">): Outcome {
  const taken = tallyKey("taken", context.source, context.ability?.key);
  let doers: readonly Acting[] = [];
  withOwnMemories(context, actors(game, context, effect.who), (players) => {
    const spent = effect.oncePerTurn && game.state.turn.tallies[taken];
    const willing = spent ? [] : players.filter((acting) => accepts(game, acting, effect));
    // 603.2h: an action that is sure to be taken counts at once, so that it doesn't trigger its own ability.
    const sure = effect.oncePerTurn && willing.length > 0 && !leavesFurtherChoice(effect);
    if (sure) addToTally(game, taken);
    doers = takeUp(game, willing, effect);
    if (effect.oncePerTurn && !sure && doers.length > 0) addToTally(game, taken);
    reward(game, doers, effect.then);
    performForAll(
      game,
      players.filter((acting) => !doers.includes(acting)),
      effect.otherwise,
    );
  });
  return outcomeFor(doers);
}

export function mayPay(game: Game, context: Context, effect: EffectOf<"pay">): Outcome {
  const players = actors(game, context, effect.who);
  const [only, another] = players;
  if (another) {
    let payers: readonly Acting[] = [];
    withOwnMemories(context, players, (separate) => {
      const before = context.memory.saved[PAYERS];
      performForAll(game, separate, [{ ...effect, who: "actor", as: undefined }]);
      payers = separate.filter(({ memory }) => memory.saved[PAYERS] !== before);
    });
    return outcomeFor(payers);
  }
  if (!only) {
    // 800.4f: a player who has left the game doesn't pay.
    const [gone] = playersIn(game.query(context), effect.who ?? "you");
    if (gone !== undefined) game.engine.perform(game, { ...context, actor: gone }, effect.otherwise ?? []);
    return outcomeFor([]);
  }
  const declined = effect.oneOrMore && game.query(only).amount(effect.cost.times ?? 1) < 1;
  const paid = !declined && game.engine.offerCost(game, only, only.actor, effect.cost);
  game.engine.perform(game, only, (paid ? effect.then : effect.otherwise) ?? []);
  return outcomeFor(paid ? [only] : []);
}
