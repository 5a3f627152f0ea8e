/** What happens by itself as each step begins (703). */

import type { Step } from "../../cards/index.ts";
import { confirm, pickEntities } from "../ask.ts";
import { abilitiesOf, has, hasSubtype } from "../characteristics.ts";
import { dealCombatDamage } from "../combat/damage.ts";
import { drawCards } from "../effects/zone.ts";
import { setTime } from "../events/immediate.ts";
import { applyImmediateRules, performEvents, zoneChange } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { objectsIn, owned } from "../information.ts";
import { sum } from "../query/amounts.ts";
import type { GameEvent, PlayerId } from "../state.ts";
import { nameOf } from "../wording/names.ts";
import { endEffects } from "./durations.ts";
import { phaseIn, phaseOut } from "./phasing.ts";

/** 732.2. */
function checkDayAndNight(game: Game): void {
  const { time, lastTurnHistory, turn } = game.state;
  const cast = lastTurnHistory.filter(({ kind, player }) => kind === "cast" && player === turn.previousActive).length;
  if (time === "day" && cast === 0) performEvents(game, setTime(game, "night", "732.2a"));
  if (time === "night" && cast >= 2) performEvents(game, setTime(game, "day", "732.2b"));
}

function untap(game: Game, player: PlayerId): void {
  const leaving = objectsIn(game.view, "battlefield").filter(
    ({ characteristics }) => characteristics.controller === player && has(characteristics, "phasing"),
  );
  phaseIn(game, player);
  phaseOut(
    game,
    leaving.map(({ object }) => object.id),
  );
  checkDayAndNight(game);
  applyImmediateRules(game);
  const { view } = game;
  let ready = objectsIn(view, "battlefield").filter(({ object: { id, tapped }, characteristics }) => {
    if (!tapped) return false;
    if (characteristics.controller !== player) return view.rulesOn(id, "untaps with others").length > 0;
    const stuck =
      view.rulesOn(id, "doesn't untap")[0] ??
      view.rulesOn(id, "doesn't untap for you").find(({ query }) => query.context.you === player);
    if (stuck)
      game.log(
        "near miss",
        "502.3",
        () => `${nameOf(view, id)} doesn't untap, because of ${nameOf(view, stuck.query.context.source)}.`,
      );
    return (
      !stuck &&
      (view.rulesOn(id, "may stay tapped").length === 0 ||
        confirm(game, { player, rule: "502.3", prompt: () => `Untap ${nameOf(view, id)}?` }))
    );
  });
  for (const { rule, query } of view.rulesOn(player, "untap limit")) {
    const limited = ready
      .filter((info) => info.characteristics.controller === player && query.matches(info, rule.what))
      .map(({ object }) => object.id);
    const chosen = pickEntities(
      game,
      { player, rule: "502.3", prompt: () => "Which of these untap?" },
      limited,
      rule.count,
      rule.count,
    );
    ready = ready.filter(({ object }) => !limited.includes(object.id) || chosen.includes(object.id));
  }
  performEvents(
    game,
    ready.map(({ object }): GameEvent => ({ kind: "untap", object: object.id, player, rule: "502.3" })),
  );
  endEffects(game, "untap step ends");
}

/** 715.3c. */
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

function maximumHandSize(game: Game, player: PlayerId): number {
  const rules = game.view.rulesOn(player, "hand size").map(({ rule }) => rule);
  const last = rules.findLastIndex(({ set }) => set !== undefined);
  const set = rules[last]?.set ?? 7;
  return set === "unlimited"
    ? Number.POSITIVE_INFINITY
    : Math.max(0, set + sum(rules.slice(last + 1).map(({ add }) => add ?? 0)));
}

function cleanUp(game: Game, player: PlayerId): void {
  const hand = owned(game.state, player, "hand");
  const excess = Math.max(0, hand.length - maximumHandSize(game, player));
  const discarded = pickEntities(
    game,
    { player, rule: "514.1", prompt: () => `Discard ${excess} down to the maximum hand size.` },
    hand,
    excess,
    excess,
  );
  performEvents(
    game,
    discarded.map((id) => zoneChange(game, id, "graveyard", { how: "discard", player, rule: "514.1" })),
  );
  const damaged = game.state.zones.battlefield.filter((id) => game.state.objects[id]?.damage);
  for (const id of damaged) game.updateObject(id, { damage: 0 });
  for (const id of game.state.zones.battlefield) {
    const marks = Object.entries(game.state.objects[id]?.marks ?? {});
    if (marks.some(([, last]) => last > 0))
      game.updateObject(id, { marks: Object.fromEntries(marks.filter(([, last]) => last === 0)) });
  }
  endEffects(game, "cleanup");
  if (damaged.length > 0) game.log("event", "514.2", () => "Damage wears off.");
}

export function performTurnBasedActions(game: Game, step: Step): void {
  const player = game.state.turn.active;
  if (game.player(player).lost && step !== "cleanup") return;
  if (step === "untap") untap(game, player);
  else if (step === "draw") drawCards(game, player, 1, { rule: "504.1" });
  else if (step === "precombat main") advanceSagas(game, player);
  else if (step === "declare attackers") game.updateTurn({ declaring: "attackers" });
  else if (step === "declare blockers") game.updateTurn({ declaring: "blockers" });
  else if (step === "first-strike damage" || step === "combat damage")
    dealCombatDamage(game, step === "first-strike damage");
  else if (step === "cleanup") cleanUp(game, player);
  applyImmediateRules(game);
}
