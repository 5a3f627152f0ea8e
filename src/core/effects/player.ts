/** Effects that act on players and the turn. */

import type { PlayerEffect, Ref, Step } from "../../cards/index.ts";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { offer, pickEntities, pickOne, pickOrder } from "../ask.ts";
import { openAttraction, visitAttractions } from "../attractions.ts";
import { lastingContext } from "../context.ts";
import { setTime } from "../day-and-night.ts";
import { designate, takeInitiative } from "../designations.ts";
import { prohibition } from "../events/forbidden.ts";
import { endGame } from "../events/losing.ts";
import { applyImmediateRules, performEvents, simultaneously } from "../events/perform-events.ts";
import { createObject, simpleCard } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { addMana } from "../mana/produce.ts";
import { areOpponents, byTeam, isActive, oneOfEachTeam, playersFrom, primaryOf } from "../players.ts";
import { sum } from "../query/amounts.ts";
import { findObject, nonNegative, playersIn } from "../query/query.ts";
import { Refusal, withinLimit } from "../refusal.ts";
import { restartGame } from "../start/restart.ts";
import { beginSubgame } from "../start/subgame.ts";
import type { Context, GameEvent, PastEvent, PlayerId } from "../state.ts";
import { isObject } from "../state.ts";
import { COMBAT_STEPS, restOfPhase } from "../turn/steps.ts";
import { nameOf, teamName } from "../wording/names.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as refusals from "../wording/refusals/effects.ts";
import * as story from "../wording/story/effects.ts";
import { storeRolls } from "./chance.ts";
import { endCombat, endTurn } from "./ending.ts";
import { addReplacement, timing } from "./lasting.ts";
import { type Acting, actors, causedBy, type EffectOf, type Performers } from "./objects.ts";
import type { Outcome, Proposal } from "./outcome.ts";
import { isPossible } from "./possible.ts";

/** 119.5: setting a life total is gaining or losing the difference. */
function toLife(game: Game, player: PlayerId, life: number): GameEvent {
  const change = life - game.player(player).life;
  return { kind: change > 0 ? "gain life" : "lose life", player, amount: Math.abs(change), rule: "119.5" };
}

/** 810.9d: where the life totals of both teammates would be set, the team picks one of them. */
function oneChosenByEachTeam(game: Game, players: readonly Acting[]): Acting[] {
  return byTeam(
    game.state,
    players.map(({ actor }) => actor),
  ).flatMap((team) => {
    const [player] = team;
    if (player === undefined || team.length === 1) return players.filter(({ actor }) => actor === player);
    const chosen = pickOne(
      game,
      { player, forTeam: true, rule: "810.9d", prompt: prompts.whoseLifeIsSet },
      offer(game, team),
    );
    return players.filter(({ actor }) => actor === chosen);
  });
}

function changeLife(
  game: Game,
  context: Context,
  effect: EffectOf<"gain life" | "lose life" | "pay life" | "set life">,
): Outcome | Proposal {
  if (effect.do === "pay life" && !isPossible(game, context, effect)) return { done: false };
  const players = actors(game, context, effect.who);
  const events = (effect.do === "set life" ? oneChosenByEachTeam(game, players) : players).map((acting): GameEvent => {
    const query = game.query(acting);
    if (effect.do === "set life")
      return { ...toLife(game, acting.actor, query.amount(effect.amount)), ...causedBy(context) };
    const paid = effect.do === "pay life" ? ({ rule: "119.4", name: "payment" } as const) : {};
    return {
      kind: effect.do === "gain life" ? "gain life" : "lose life",
      player: acting.actor,
      amount: nonNegative(query, effect.amount),
      ...causedBy(context),
      ...paid,
      ...(effect.radiation && { name: "radiation" as const }),
    };
  });
  const outcome = (happened: readonly PastEvent[]): Outcome => ({
    entities: happened.flatMap(({ player }) => player ?? []),
    amount: sum(happened.map(({ amount }) => amount ?? 0)),
  });
  return { events, outcome };
}

/** 119.7, 119.8, 810.9f: nobody gets a total that they can't go to, and a team's total moves at most once. */
function redistributeLife(game: Game, { you: player }: Context): Outcome {
  const everyone = playersFrom(game.state);
  const chosen = pickEntities(
    game,
    { player, rule: "608.2d", prompt: prompts.whoseLifeIsRedistributed },
    everyone,
    0,
    everyone.length,
  );
  if (oneOfEachTeam(game.state, chosen).length < chosen.length) throw new Refusal(refusals.oneTeammateOnly(), "810.9f");
  const givers = pickOrder(
    game,
    { player, rule: "608.2d", prompt: () => prompts.whoseLifeEachGets(game.view, chosen) },
    offer(game, chosen),
  );
  const events = chosen.map((taker, at) => toLife(game, taker, game.player(givers[at] ?? taker).life));
  const barred = events.map((event) => event.amount !== 0 && prohibition(game.view, event)).find(Boolean);
  if (barred) throw new Refusal(refusals.lifeCannotGoThere(), barred.rule);
  performEvents(game, events);
  return {};
}

/** 701.12g. */
function exchangeLifeWithStat(
  game: Game,
  context: Context,
  effect: EffectOf<"exchange life">,
  stat: "power" | "toughness",
): Outcome {
  const query = game.query(context);
  const [player] = playersIn(query, effect.who);
  const [creature] = query
    .refs(effect.with)
    .filter(isObject)
    .flatMap((id) => findObject(query, id) ?? []);
  const value = creature?.object.zone === "battlefield" ? creature.characteristics[stat] : undefined;
  if (player === undefined || value === undefined) return { done: false };
  const { life } = game.player(player);
  const event = toLife(game, player, value);
  if (event.amount !== 0 && prohibition(game.view, event)) {
    game.log("near miss", "701.12a", story.noLifeExchange);
    return { done: false };
  }
  simultaneously(game, () => {
    performEvents(game, [event]);
    game.engine.perform(game, context, [
      { do: "apply", to: effect.with, changes: [{ change: "set stats", [stat]: life }], until: "forever" },
    ]);
  });
  return {};
}

function exchangeLife(game: Game, context: Context, effect: EffectOf<"exchange life">): Outcome {
  if (effect.stat) return exchangeLifeWithStat(game, context, effect, effect.stat);
  const [first, second] = new Set([
    ...playersIn(game.query(context), effect.who),
    ...playersIn(game.query(context), effect.with),
  ]);
  if (first === undefined || second === undefined) return { done: false };
  if (!areOpponents(game.state, first, second)) {
    game.log("near miss", "810.9e", story.noLifeExchangeInTeam);
    return { done: false };
  }
  const events = [toLife(game, first, game.player(second).life), toLife(game, second, game.player(first).life)];
  if (events.some((event) => event.amount !== 0 && prohibition(game.view, event))) {
    game.log("near miss", "701.12a", story.noLifeExchange);
    return { done: false };
  }
  performEvents(game, events);
  return {};
}

/** 500.8 to 500.10: what is added last comes first. */
function addSteps(game: Game, steps: readonly Step[], after: "step" | "phase"): void {
  const { turn } = game.state;
  game.updateTurn({ ahead: turn.ahead.toSpliced(after === "step" ? 0 : restOfPhase(turn), 0, ...steps) });
}

function extraCombat(game: Game, withMain: boolean): void {
  addSteps(game, withMain ? [...COMBAT_STEPS, "postcombat main"] : COMBAT_STEPS, "phase");
  game.log("event", "500.8", () => story.additionalCombat(withMain));
}

function extraSteps(game: Game, context: Context, { who, steps, after, times = 1 }: EffectOf<"extra steps">): Outcome {
  if (who && !actors(game, context, who).some(({ actor }) => isActive(game.state, actor))) {
    game.log("near miss", "500.10a", story.noStepsInAnotherTurn);
    return { done: false };
  }
  for (let left = withinLimit(nonNegative(game.query(context), times), "repetitions"); left > 0; left -= 1) {
    addSteps(game, steps, after);
    game.log("event", after === "step" ? "500.9" : "500.10", () => story.additionalSteps(steps, after));
  }
  return {};
}

/** An effect that each of its players carries out in turn. */
function byEachPlayer<Instruction extends { readonly who?: Ref }>(
  act: (game: Game, player: PlayerId, context: Context, effect: Instruction) => void,
): (game: Game, context: Context, effect: Instruction) => Outcome {
  return (game, context, effect) => {
    for (const { actor } of actors(game, context, effect.who)) act(game, actor, context, effect);
    applyImmediateRules(game);
    return {};
  };
}

/** 805.8: an effect on turns is one on the team's turn, and happens once however many teammates it names. */
function byEachTeam<Instruction extends { readonly who?: Ref }>(
  act: (game: Game, primary: PlayerId, context: Context, effect: Instruction) => void,
): (game: Game, context: Context, effect: Instruction) => Outcome {
  return (game, context, effect) => {
    const primaries = actors(game, context, effect.who).map(({ actor }) => primaryOf(game.state, actor));
    for (const primary of new Set(primaries)) act(game, primary, context, effect);
    return {};
  };
}

function controlTurn(game: Game, player: PlayerId, { you }: Context, effect: EffectOf<"control turn">): void {
  const extraTurns = (game.player(player).nextTurn?.extraTurns ?? 0) + Number(effect.extraTurn ?? false);
  game.updatePlayer(player, { nextTurn: { controller: you, extraTurns } });
  game.log("event", "724.1", () => story.willControlPlayer(game.view, you, player));
}

function win(game: Game, player: PlayerId): void {
  if (game.view.rulesOnTeam(player, "can't win").length === 0) endGame(game, player, "104.2b");
  else game.log("near miss", "101.2", () => story.cannotWin(teamName(game.view, player)));
}

function takeExtraTurn(game: Game, player: PlayerId, context: Context, { atStart }: EffectOf<"extra turn">): void {
  const { extraTurns, extraTurnEffects = [] } = game.state;
  if (atStart)
    game.update({
      extraTurnEffects: [
        ...extraTurnEffects,
        { under: extraTurns.length, context: lastingContext(game, context), effects: atStart },
      ],
    });
  game.update({ extraTurns: [player, ...game.state.extraTurns] });
  game.log("event", "500.7", () => story.extraTurn(teamName(game.view, player)));
}

function skipTurn(game: Game, player: PlayerId): void {
  game.updatePlayer(player, { turnsToSkip: game.player(player).turnsToSkip + 1 });
  game.log("event", "614.10", () => story.willSkipTurn(teamName(game.view, player)));
}

function skipStep(game: Game, player: PlayerId, context: Context, { step }: EffectOf<"skip step">): void {
  const replacement = { on: { event: "step", step, player: "you" }, with: [{ mod: "instead", effects: [] }] } as const;
  addReplacement(game, { ...context, you: player }, { replacement, until: "forever", once: true });
  game.log("event", "614.10", () => story.willSkipStep(teamName(game.view, player), step));
}

function getEmblem(game: Game, player: PlayerId, context: Context, { abilities }: EffectOf<"emblem">): void {
  const face = { ...BLANK_FACE, name: phrases.emblemName(game.view, context.source), abilities };
  createObject(game, { kind: "emblem", card: simpleCard(face), owner: player, zone: "command" });
  game.log("event", "114.2", () => story.getsEmblem(nameOf(game.view, player)));
}

export const PLAYER_EFFECTS: Performers<PlayerEffect> = {
  "gain life": changeLife,
  "lose life": changeLife,
  "pay life": changeLife,
  "set life": changeLife,
  "exchange life": exchangeLife,
  "add mana": (game, context, effect): Outcome => ({
    amount: sum(actors(game, context, effect.who).map((acting) => addMana(game, acting, effect))),
  }),
  lose(game, context, effect): Outcome {
    performEvents(
      game,
      oneOfEachTeam(
        game.state,
        actors(game, context, effect.who).map(({ actor }) => actor),
      ).map((player) => ({ kind: "lose game", player, ...causedBy(context) })),
    );
    return {};
  },
  "extra combat"(game, context, { main = false, atStart }): Outcome {
    extraCombat(game, main);
    if (!atStart) return {};
    const { turn, delayed } = game.state;
    const trigger = { on: [{ event: "step", step: "beginning of combat" }] } as const;
    const waiting = {
      ...timing(game, context, "end of turn"),
      ability: { kind: "triggered", trigger, effects: atStart } as const,
      repeats: false,
      // Later additions go in front of this combat, so its distance from the end of the turn stays the same.
      stepsAhead: turn.ahead.length - restOfPhase(turn) - 1,
    };
    game.update({ delayed: [...delayed, waiting] });
    return {};
  },
  "control turn": byEachTeam(controlTurn),
  "draw game"(game): Outcome {
    endGame(game, undefined, "104.4c");
    return {};
  },
  subgame: beginSubgame,
  "store rolls": storeRolls,
  "end turn": endTurn,
  "end combat": endCombat,
  restart: restartGame,
  "open attraction": byEachPlayer(openAttraction),
  "visit attractions": byEachPlayer(visitAttractions),
  "set time"(game, _context, effect): Outcome {
    performEvents(game, setTime(game, effect.to, "732.1"));
    applyImmediateRules(game);
    return {};
  },
  win: byEachTeam(win),
  "extra steps": extraSteps,
  "redistribute life": redistributeLife,
  "take initiative": byEachPlayer(takeInitiative),
  "extra turn": byEachTeam(takeExtraTurn),
  "skip turn": byEachTeam(skipTurn),
  "skip step": byEachTeam(skipStep),
  "become monarch": byEachPlayer((game, player) => designate(game, player, "monarch")),
  "speed up": byEachPlayer((game, player) => designate(game, player, "speed")),
  emblem: byEachPlayer(getEmblem),
};
