/** Effects that act on players and the turn. */

import type { PlayerEffect, Ref } from "../../cards/index.ts";
import { BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { setTime } from "../day-and-night.ts";
import { designate } from "../designations.ts";
import { prohibition } from "../events/forbidden.ts";
import { OUT_OF_COMBAT } from "../events/immediate.ts";
import { zoneChange } from "../events/kinds.ts";
import { endGame } from "../events/losing.ts";
import { applyImmediateRules, performEvents } from "../events/perform-events.ts";
import { createObject, removeObject, simpleCard } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { addMana } from "../mana/produce.ts";
import { sum } from "../query/amounts.ts";
import { nonNegative, playersIn } from "../query/query.ts";
import type { Context, GameEvent, PlayerId } from "../state.ts";
import { COMBAT_STEPS } from "../turn/steps.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as story from "../wording/story/effects.ts";
import { addReplacement } from "./lasting.ts";
import { actors, causedBy, type EffectOf, type Outcome, type Performers } from "./objects.ts";
import { isPossible } from "./possible.ts";

/** 119.5: setting a life total is gaining or losing the difference. */
function toLife(game: Game, player: PlayerId, life: number): GameEvent {
  const change = life - game.player(player).life;
  return { kind: change > 0 ? "gain life" : "lose life", player, amount: Math.abs(change), rule: "119.5" };
}

function changeLife(
  game: Game,
  context: Context,
  effect: EffectOf<"gain life" | "lose life" | "pay life" | "set life">,
): Outcome {
  if (effect.do === "pay life" && !isPossible(game, context, effect)) return { done: false };
  const events = actors(game, context, effect.who).map((acting): GameEvent => {
    const query = game.query(acting);
    if (effect.do === "set life")
      return { ...toLife(game, acting.actor, query.amount(effect.amount)), ...causedBy(context) };
    const paid = effect.do === "pay life" ? { rule: "119.4" } : {};
    return {
      kind: effect.do === "gain life" ? "gain life" : "lose life",
      player: acting.actor,
      amount: nonNegative(query, effect.amount),
      ...causedBy(context),
      ...paid,
    };
  });
  const happened = performEvents(game, events);
  return {
    entities: happened.flatMap(({ player }) => player ?? []),
    amount: sum(happened.map(({ amount }) => amount ?? 0)),
  };
}

function exchangeLife(game: Game, context: Context, effect: EffectOf<"exchange life">): Outcome {
  const [first, second] = new Set([
    ...playersIn(game.query(context), effect.who),
    ...playersIn(game.query(context), effect.with),
  ]);
  if (first === undefined || second === undefined) return { done: false };
  const events = [toLife(game, first, game.player(second).life), toLife(game, second, game.player(first).life)];
  if (events.some((event) => event.amount !== 0 && prohibition(game.view, event))) {
    game.log("near miss", "701.12a", story.noLifeExchange);
    return { done: false };
  }
  performEvents(game, events);
  return {};
}

/** 725.1. */
function endTurn(game: Game): void {
  game.update({ triggered: [] });
  for (const id of game.state.zones.stack) if (game.state.objects[id]?.ability) removeObject(game, id, game.view);
  performEvents(
    game,
    game.state.zones.stack.map((id) => zoneChange(game, id, "exile", { rule: "725.1b" })),
  );
  for (const id of game.state.zones.battlefield) game.updateObject(id, OUT_OF_COMBAT);
  game.updateTurn({ ahead: ["cleanup"], ending: true });
  game.log("event", "725.1", story.turnEnds);
}

function extraCombat(game: Game, withMain: boolean): void {
  const { ahead, step } = game.state.turn;
  const inCombat = COMBAT_STEPS.includes(step) && step !== "end of combat";
  const at = inCombat ? ahead.indexOf("end of combat") + 1 : 0;
  game.updateTurn({
    ahead: ahead.toSpliced(at, 0, ...COMBAT_STEPS, ...(withMain ? (["postcombat main"] as const) : [])),
  });
  game.log("event", "500.8", () => story.additionalCombat(withMain));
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

function win(game: Game, player: PlayerId): void {
  if (game.view.rulesOn(player, "can't win").length === 0) endGame(game, player, "104.2b");
  else game.log("near miss", "101.2", () => story.cannotWin(nameOf(game.view, player)));
}

function takeExtraTurn(game: Game, player: PlayerId): void {
  game.update({ extraTurns: [player, ...game.state.extraTurns] });
  game.log("event", "500.7", () => story.extraTurn(nameOf(game.view, player)));
}

function skipTurn(game: Game, player: PlayerId): void {
  game.updatePlayer(player, { turnsToSkip: game.player(player).turnsToSkip + 1 });
  game.log("event", "614.10", () => story.willSkipTurn(nameOf(game.view, player)));
}

function skipStep(game: Game, player: PlayerId, context: Context, { step }: EffectOf<"skip step">): void {
  const replacement = { on: { event: "step", step, player: "you" }, with: [{ mod: "instead", effects: [] }] } as const;
  addReplacement(game, { ...context, you: player }, { replacement, until: "forever", once: true });
  game.log("event", "614.10", () => story.willSkipStep(nameOf(game.view, player), step));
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
      actors(game, context, effect.who).map(({ actor }) => ({
        kind: "lose game",
        player: actor,
        ...causedBy(context),
      })),
    );
    return {};
  },
  "extra combat"(game, _context, effect): Outcome {
    extraCombat(game, effect.main ?? false);
    return {};
  },
  "control turn"(game, context, effect): Outcome {
    for (const { actor } of actors(game, context, effect.who)) {
      const extraTurns = (game.player(actor).nextTurn?.extraTurns ?? 0) + Number(effect.extraTurn ?? false);
      game.updatePlayer(actor, { nextTurn: { controller: context.you, extraTurns } });
      game.log("event", "724.1", () => story.willControlPlayer(game.view, context.you, actor));
    }
    return {};
  },
  "end turn"(game): Outcome {
    endTurn(game);
    return {};
  },
  "set time"(game, _context, effect): Outcome {
    performEvents(game, setTime(game, effect.to, "732.1"));
    applyImmediateRules(game);
    return {};
  },
  win: byEachPlayer(win),
  "extra turn": byEachPlayer(takeExtraTurn),
  "skip turn": byEachPlayer(skipTurn),
  "skip step": byEachPlayer(skipStep),
  "become monarch": byEachPlayer((game, player) => designate(game, player, "monarch")),
  "speed up": byEachPlayer((game, player) => designate(game, player, "speed")),
  emblem: byEachPlayer(getEmblem),
};
