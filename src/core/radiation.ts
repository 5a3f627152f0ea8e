/** The ability that the rules attach to rad counters (729.1). */

import type { Amount, TriggeredAbility } from "../cards/index.ts";
import { BLANK_FACE } from "../cards/keywords/shorthand.ts";
import { createObject, simpleCard } from "./events/zones.ts";
import type { Game } from "./game.ts";
import { currentOrLastKnown } from "./information.ts";
import { contextOf, type PlayerId } from "./state.ts";
import { addTriggered } from "./triggers/check.ts";

const RAD_COUNTERS: Amount = { amount: "counters", counter: "rad", on: "you" };
const NONLAND_MILLED: Amount = { amount: "saved", name: "nonland" };

const RADIATION: TriggeredAbility = {
  kind: "triggered",
  trigger: { on: [{ event: "step", step: "precombat main", player: "you" }] },
  if: { test: "compare", left: RAD_COUNTERS, op: ">=", right: 1 },
  effects: [
    { do: "mill", count: RAD_COUNTERS, as: "milled" },
    {
      do: "note",
      amount: {
        amount: "count",
        of: { ref: "all", filter: { is: { ref: "saved", name: "milled" }, noneOf: [{ types: ["land"] }] } },
      },
      as: "nonland",
    },
    { do: "lose life", amount: NONLAND_MILLED, radiation: true },
    { do: "remove counters", on: "you", counter: "rad", amount: NONLAND_MILLED },
  ],
};

/**
 * Triggers the rad counters' ability as the player's precombat main phase begins. The ability has no source, so an
 * object is made outside the game to give it a name.
 */
export function triggerRadiation(game: Game, player: PlayerId): void {
  if (!game.player(player).counters.rad) return;
  const source = createObject(game, {
    kind: "designation",
    owner: player,
    card: simpleCard({ ...BLANK_FACE, name: "Radiation" }),
  });
  addTriggered(
    game,
    { definition: RADIATION, context: contextOf(currentOrLastKnown(game.view, source)), key: "radiation" },
    "729.1",
  );
}
