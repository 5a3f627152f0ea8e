/** Going from one step to the next, and from turn to turn (500). */

import { STEPS, type Step } from "../../cards/index.ts";
import { combatants, strikesFirst } from "../combat/damage.ts";
import { attackers } from "../combat/participants.ts";
import { resolutionContext } from "../context.ts";
import { OUT_OF_COMBAT } from "../events/immediate.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { emptyManaPools } from "../mana/empty.ts";
import { activePlayers, playersFrom, teamOf } from "../players.ts";
import type { PlayerId, State } from "../state.ts";
import * as story from "../wording/story/turn.ts";
import { endEffects, endEffectsOfDepartedPlayer } from "./durations.ts";
import { COMBAT_STEPS } from "./steps.ts";
import { performTurnBasedActions } from "./turn-based.ts";

const NO_COMBAT = { anyAttackers: false, struckFirst: [], bands: [], hadToAttack: [] } as const;

/** 724.1: if an effect says so, another player controls the turn that has just begun. */
function beginControlledTurn(game: Game, active: PlayerId): void {
  const { controller, extraTurns = 0 } = game.player(active).nextTurn ?? {};
  game.updateTurn({ controller });
  if (controller === undefined) return;
  game.updatePlayer(active, { nextTurn: undefined });
  game.update({ extraTurns: [...Array.from({ length: extraTurns }, () => active), ...game.state.extraTurns] });
  if (!game.player(controller).lost)
    game.log("event", "724.5", () => story.controlsTurn(game.view, controller, active));
}

/** The first player of the next team round the table, whether or not they are still in the game. */
function nextInTurnOrder(state: State, player: PlayerId): PlayerId {
  return (((teamOf(state, player).at(-1) ?? player) + 1) % state.players.length) as PlayerId;
}

function beginTurn(game: Game): void {
  const { turn, history } = game.state;
  let { inOrder } = turn;
  for (;;) {
    const [extra, ...extraTurns] = game.state.extraTurns;
    const active = extra ?? nextInTurnOrder(game.state, inOrder);
    if (extra === undefined) inOrder = active;
    const { extraTurnEffects } = game.state;
    const waiting = extraTurnEffects?.find(({ under }) => under === extraTurns.length);
    game.update({
      extraTurns,
      ...(waiting && { extraTurnEffects: extraTurnEffects?.filter((one) => one !== waiting) }),
    });
    if (game.player(active).lost && playersFrom(game.state).length > 0) {
      endEffectsOfDepartedPlayer(game, active);
      continue;
    }
    const { turnsToSkip } = game.player(active);
    if (turnsToSkip > 0 || (extra !== undefined && game.view.rulesOnTeam(active, "skips extra turns").length > 0)) {
      game.updatePlayer(active, { turnsToSkip: Math.max(0, turnsToSkip - 1) });
      game.log("event", "614.10", () => story.skipsTurn(game.view, active));
      continue;
    }
    for (const player of teamOf(game.state, active)) game.updatePlayer(player, { turnBegan: game.timestamp() });
    game.update({ history: [], lastTurnHistory: history });
    game.updateTurn({
      number: turn.number + 1,
      active,
      inOrder,
      previousActive: turn.active,
      step: "untap",
      ahead: STEPS,
      priority: active,
      landsPlayed: {},
      drewInDrawStep: [],
      tallies: {},
      ...NO_COMBAT,
    });
    game.log("turn", extra === undefined ? "500.1" : "500.7", () => story.turnBegins(game.view, active, extra));
    beginControlledTurn(game, active);
    endEffects(game, "turn begins");
    if (waiting) game.engine.perform(game, resolutionContext(game, waiting.context), waiting.effects);
    return;
  }
}

function endStep(game: Game): void {
  const { step } = game.state.turn;
  if (step === "declare attackers" && attackers(game.view).length > 0) game.updateTurn({ anyAttackers: true });
  // 500.5: effects expire before mana empties.
  const combatEnds = step === "end of combat" || (game.state.turn.ending && COMBAT_STEPS.includes(step));
  if (combatEnds) endEffects(game, "combat ends");
  emptyManaPools(game);
  if (!combatEnds) return;
  for (const { object } of combatants(game.view)) game.updateObject(object.id, OUT_OF_COMBAT);
  game.updateTurn(NO_COMBAT);
}

/** Whether the step doesn't occur, because nothing attacks (508.8) or nothing has first strike (510.4). */
function isLeftOut(game: Game, step: Step): boolean {
  if (step === "first-strike damage" && !combatants(game.view).some(strikesFirst)) return true;
  return (step === "declare blockers" || step === "combat damage") && !game.state.turn.anyAttackers;
}

/** Ends this step and begins the next one that isn't skipped. */
export function nextStep(game: Game): void {
  endStep(game);
  for (;;) {
    if (game.state.turn.ahead.length === 0) beginTurn(game);
    const {
      active,
      step: previous,
      ahead: [step = "cleanup", ...ahead],
    } = game.state.turn;
    game.updateTurn({ ahead, ending: false });
    if (isLeftOut(game, step)) continue;
    game.updateTurn({ step, priority: playersFrom(game.state)[0] });
    const { players } = game.state;
    if (step === "draw") game.updateTurn({ drewInDrawStep: [] });
    if (step === "upkeep")
      for (const player of activePlayers(game.state))
        game.updatePlayer(player, { upkeeps: [game.player(player).upkeeps[1], game.timestamp()] });
    if (step === "end") endEffects(game, "end step begins");
    game.log("routine", "500.1", () => story.stepBegins(game.view, active, step));
    if (performEvents(game, [{ kind: "step", step, player: active }]).length > 0) {
      performTurnBasedActions(game, step);
      return;
    }
    // 500.11: a skipped upkeep is nobody's last upkeep.
    for (const [player, { upkeeps }] of players.entries()) game.updatePlayer(player as PlayerId, { upkeeps });
    // Skipping the start of combat skips the whole phase.
    game.updateTurn({
      step: previous,
      ahead: step === "beginning of combat" ? ahead.slice(ahead.indexOf("end of combat") + 1) : ahead,
    });
  }
}
