/** What happens by itself as each step begins (703). */

import type { Step } from "../../cards/index.ts";
import { confirm, pickEntities } from "../ask.ts";
import { attractionsOf, visitAttractions } from "../attractions.ts";
import { abilitiesOf, has, hasSubtype } from "../characteristics.ts";
import { dealCombatDamage } from "../combat/damage.ts";
import { passTime } from "../day-and-night.ts";
import { drawCards } from "../effects/zone.ts";
import { zoneChange } from "../events/kinds.ts";
import { applyImmediateRules, performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { objectsIn, owned } from "../information.ts";
import { activePlayers } from "../players.ts";
import { sum } from "../query/amounts.ts";
import { triggerRadiation } from "../radiation.ts";
import type { GameEvent, ObjectId, PlayerId } from "../state.ts";
import * as prompts from "../wording/prompts/turn.ts";
import * as story from "../wording/story/turn.ts";
import { endEffects } from "./durations.ts";
import { phaseIn, phaseOut } from "./phasing.ts";

/** 502.3: the permanents that untap in this player's untap step. `players` are all those whose step it is. */
function untapping(game: Game, player: PlayerId, players: readonly PlayerId[]): ObjectId[] {
  const { view } = game;
  let ready = objectsIn(view, "battlefield").filter(({ object: { id, tapped }, characteristics }) => {
    if (!tapped) return false;
    const heldForPlayer = view.rulesOn(id, "doesn't untap for you").find(({ query }) => query.context.you === player);
    if (characteristics.controller !== player)
      return (
        !heldForPlayer &&
        !players.includes(characteristics.controller) &&
        view.rulesOn(id, "untaps with others").length > 0
      );
    const stuck = view.rulesOn(id, "doesn't untap")[0] ?? heldForPlayer;
    if (stuck) game.log("near miss", "502.3", () => story.doesNotUntap(view, id, stuck.query.context.source));
    return (
      !stuck &&
      (view.rulesOn(id, "may stay tapped").length === 0 ||
        confirm(game, { player, rule: "502.3", prompt: () => prompts.whetherToUntap(view, id) }))
    );
  });
  for (const { rule, query } of view.rulesOn(player, "untap limit")) {
    const limited = ready
      .filter((info) => info.characteristics.controller === player && query.matches(info, rule.what))
      .map(({ object }) => object.id);
    const chosen = pickEntities(
      game,
      { player, rule: "502.3", prompt: prompts.whichUntap },
      limited,
      rule.count,
      rule.count,
    );
    ready = ready.filter(({ object }) => !limited.includes(object.id) || chosen.includes(object.id));
  }
  return ready.map(({ object }) => object.id);
}

/** 502.1 to 502.3. */
function untap(game: Game, players: readonly PlayerId[]): void {
  const leaving = objectsIn(game.view, "battlefield").filter(
    ({ characteristics }) => players.includes(characteristics.controller) && has(characteristics, "phasing"),
  );
  for (const player of players) phaseIn(game, player);
  phaseOut(
    game,
    leaving.map(({ object }) => object.id),
  );
  performEvents(game, passTime(game));
  applyImmediateRules(game);
  const events = players.flatMap((player) =>
    untapping(game, player, players).map((object): GameEvent => ({ kind: "untap", object, player, rule: "502.3" })),
  );
  performEvents(game, [...new Map(events.map((event) => [event.object, event])).values()]);
  endEffects(game, "untap step ends");
}

/** 715.3c: each of the player's Sagas with a chapter ability gets a lore counter. */
function advanceSagas(game: Game, player: PlayerId): void {
  const sagas = objectsIn(game.view, "battlefield").filter(
    ({ characteristics }) =>
      characteristics.controller === player &&
      hasSubtype(characteristics, "Saga") &&
      abilitiesOf(characteristics, "triggered").some(({ ability }) => "chapters" in ability.trigger),
  );
  performEvents(
    game,
    sagas.map(({ object }) => ({
      kind: "add counters",
      object: object.id,
      counter: "lore",
      amount: 1,
      by: player,
      rule: "715.3c",
    })),
  );
}

/** 703.4f, 703.4g. */
function beginPrecombatMain(game: Game, player: PlayerId): void {
  triggerRadiation(game, player);
  advanceSagas(game, player);
  if (attractionsOf(game, player).length > 0) visitAttractions(game, player);
}

function maximumHandSize(game: Game, player: PlayerId): number {
  const rules = game.view.rulesOn(player, "hand size").map(({ rule: { set, add }, query }) => ({
    add,
    set: set === undefined || set === "unlimited" ? set : query.amount(set),
  }));
  const last = rules.findLastIndex(({ set }) => set !== undefined);
  const set = rules[last]?.set ?? 7;
  return set === "unlimited"
    ? Number.POSITIVE_INFINITY
    : Math.max(0, set + sum(rules.slice(last + 1).map(({ add }) => add ?? 0)));
}

/** 514.1. */
function discardToHandSize(game: Game, player: PlayerId): void {
  const hand = owned(game.state, player, "hand");
  const excess = Math.max(0, hand.length - maximumHandSize(game, player));
  const discarded = pickEntities(
    game,
    { player, rule: "514.1", prompt: () => prompts.discardToHandSize(excess) },
    hand,
    excess,
    excess,
  );
  performEvents(
    game,
    discarded.map((id) => zoneChange(game, id, "graveyard", { how: "discard", player, rule: "514.1" })),
  );
}

/** 514.1, 514.2. */
function cleanUp(game: Game, players: readonly PlayerId[]): void {
  for (const player of players) discardToHandSize(game, player);
  const damaged = game.state.zones.battlefield.filter((id) => game.state.objects[id]?.damage);
  for (const id of damaged) game.updateObject(id, { damage: 0 });
  for (const id of game.state.zones.battlefield) {
    const marks = Object.entries(game.state.objects[id]?.marks ?? {});
    if (marks.some(([, last]) => last !== 0))
      game.updateObject(id, { marks: Object.fromEntries(marks.filter(([, last]) => last === 0)) });
  }
  endEffects(game, "cleanup");
  if (damaged.length > 0) game.log("event", "514.2", story.damageWearsOff);
}

export function performTurnBasedActions(game: Game, step: Step): void {
  const players = activePlayers(game.state);
  if (players.every((player) => game.player(player).lost) && step !== "cleanup") return;
  if (step === "untap") untap(game, players);
  else if (step === "draw") for (const player of players) drawCards(game, player, 1, { rule: "504.1" });
  else if (step === "precombat main") for (const player of players) beginPrecombatMain(game, player);
  else if (step === "declare attackers") game.updateTurn({ declaring: "attackers" });
  else if (step === "declare blockers") game.updateTurn({ declaring: "blockers" });
  else if (step === "first-strike damage" || step === "combat damage")
    dealCombatDamage(game, step === "first-strike damage");
  else if (step === "cleanup") cleanUp(game, players);
  applyImmediateRules(game);
}
