/** The ways to play on without a player doing anything: resolving, and going on to a later step. */

import type { Step } from "../../cards/index.ts";
import { combatants, strikesFirst } from "../../core/combat/damage.ts";
import { playersFrom, primaryOf } from "../../core/players.ts";
import type { PlayerId, State } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { nameOf, stepName, teamName } from "../../core/wording/names.ts";
import type { Seating } from "../seating.ts";
import { codeFor } from "./naming.ts";
import type { OnwardView } from "./views.ts";

const ALWAYS: readonly Step[] = [
  ...(["upkeep", "draw", "precombat main", "beginning of combat"] as const),
  ...(["end of combat", "postcombat main", "end"] as const),
];
const OF_LATER_TURNS: readonly Step[] = ["upkeep", "precombat main", "end"];

function resolving(view: View): OnwardView[] {
  const { stack } = view.state.zones;
  const top = stack.at(-1);
  if (top === undefined) return [];
  const one: OnwardView = { kind: "resolve", label: `Resolve ${nameOf(view, top)}`, code: "game.resolve();" };
  return stack.length > 1 ? [one, { kind: "resolve", label: "Resolve all", code: "game.resolveAll();" }] : [one];
}

export function onwardFrom(seating: Seating, state: State): OnwardView[] {
  const view = View.of(state);
  const { active, ahead, anyAttackers } = state.turn;
  const advance = (step: Step, player: PlayerId): OnwardView => ({
    kind: "advance",
    label: `${teamName(view, player)}'s ${player === active && !ahead.includes(step) ? "next " : ""}${stepName(step)}`,
    code: `game.advanceTo("${step}", ${codeFor(seating, player)});`,
  });
  const inCombat: Step[] = anyAttackers ? ["declare blockers", "combat damage"] : [];
  if (combatants(view).some(strikesFirst)) inCombat.push("first-strike damage");
  const thisTurn = [...new Set(ahead)].filter((step) => ALWAYS.includes(step) || inCombat.includes(step));
  const damage = thisTurn.find((step) => step === "first-strike damage" || step === "combat damage");
  const later = playersFrom(state, (active + 1) as PlayerId)
    .filter((player) => player === primaryOf(state, player))
    .flatMap((player) =>
      OF_LATER_TURNS.filter((step) => player !== active || !ahead.includes(step)).map((step) => advance(step, player)),
    );
  return [
    ...resolving(view),
    ...(damage ? [{ ...advance(damage, active), kind: "combat damage", label: `Deal ${damage}` } as const] : []),
    ...thisTurn.map((step) => advance(step, active)),
    ...later,
  ];
}
