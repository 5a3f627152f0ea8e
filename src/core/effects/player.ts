/** Effects that act on players and the turn. */

import type { PlayerEffect } from "../../cards/index.ts";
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
import { actors, causedBy, type EffectOf, type Outcome } from "./objects.ts";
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

function actOn(
  game: Game,
  context: Context,
  player: PlayerId,
  effect: EffectOf<"win" | "extra turn" | "skip turn" | "become monarch" | "speed up" | "skip step" | "emblem">,
): void {
  const name = nameOf(game.view, player);
  if (effect.do === "become monarch" || effect.do === "speed up")
    designate(game, player, effect.do === "speed up" ? "speed" : "monarch");
  else if (effect.do === "win") {
    if (game.view.rulesOn(player, "can't win").length > 0) game.log("near miss", "101.2", () => story.cannotWin(name));
    else endGame(game, player, "104.2b");
  } else if (effect.do === "extra turn") {
    game.update({ extraTurns: [player, ...game.state.extraTurns] });
    game.log("event", "500.7", () => story.extraTurn(name));
  } else if (effect.do === "skip step") {
    const replacement = {
      on: { event: "step", step: effect.step, player: "you" },
      with: [{ mod: "instead", effects: [] }],
    } as const;
    addReplacement(game, { ...context, you: player }, { replacement, until: "forever", once: true });
    game.log("event", "614.10", () => story.willSkipStep(name, effect.step));
  } else if (effect.do === "emblem") {
    const face = { ...BLANK_FACE, name: phrases.emblemName(game.view, context.source), abilities: effect.abilities };
    createObject(game, { kind: "emblem", card: simpleCard(face), owner: player, zone: "command" });
    game.log("event", "114.2", () => story.getsEmblem(name));
  } else {
    game.updatePlayer(player, { turnsToSkip: game.player(player).turnsToSkip + 1 });
    game.log("event", "614.10", () => story.willSkipTurn(name));
  }
}

export function performPlayerEffect(game: Game, context: Context, effect: PlayerEffect): Outcome {
  switch (effect.do) {
    case "gain life":
    case "lose life":
    case "pay life":
    case "set life":
      return changeLife(game, context, effect);
    case "exchange life":
      return exchangeLife(game, context, effect);
    case "add mana":
      return { amount: sum(actors(game, context, effect.who).map((acting) => addMana(game, acting, effect))) };
    case "lose":
      performEvents(
        game,
        actors(game, context, effect.who).map(({ actor }) => ({
          kind: "lose game",
          player: actor,
          ...causedBy(context),
        })),
      );
      return {};
    case "extra combat":
      extraCombat(game, effect.main ?? false);
      return {};
    case "control turn":
      for (const { actor } of actors(game, context, effect.who)) {
        const extraTurns = (game.player(actor).nextTurn?.extraTurns ?? 0) + Number(effect.extraTurn ?? false);
        game.updatePlayer(actor, { nextTurn: { controller: context.you, extraTurns } });
        game.log("event", "724.1", () => story.willControlPlayer(game.view, context.you, actor));
      }
      return {};
    case "end turn":
      endTurn(game);
      return {};
    case "set time":
      performEvents(game, setTime(game, effect.to, "732.1"));
      break;
    case "win":
    case "extra turn":
    case "skip turn":
    case "become monarch":
    case "speed up":
    case "skip step":
    case "emblem":
      for (const { actor } of actors(game, context, effect.who))
        actOn(game, context, actor, effect as Parameters<typeof actOn>[3]);
      break;
  }
  applyImmediateRules(game);
  return {};
}
