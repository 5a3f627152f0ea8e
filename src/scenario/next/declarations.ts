/** The attack or the blocks that are still to be declared, creature by creature. Only a whole declaration is legal or not. */

import { attackObstacle } from "../../core/combat/attack.ts";
import { blockObstacle, defendingPlayers } from "../../core/combat/block.ts";
import { attackable, attackers, creaturesOfTeam } from "../../core/combat/participants.ts";
import { defenderOf } from "../../core/information.ts";
import { teamOf } from "../../core/players.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { Entity, ObjectId, PlayerId, State } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import type { Seating } from "../seating.ts";
import { reasonOf, thingOf } from "./naming.ts";
import type { DeclarationView } from "./views.ts";

/** With more pairs than this, none is looked into beforehand. The declaration is still checked when it is made. */
const MOST_PAIRS = 2000;

export function declarationsIn(seating: Seating, state: State): DeclarationView[] {
  const view = View.of(state);
  const { active, ahead, declaring, step, declaredBlocks } = state.turn;
  function declaration<Opposed extends Entity>(
    kind: DeclarationView["kind"],
    player: PlayerId,
    against: readonly Opposed[],
    obstacle: (creature: ObjectId, opposed: Opposed) => Refusal | undefined,
  ): DeclarationView {
    const own = creaturesOfTeam(view, player).map(({ object }) => object.id);
    const checked = own.length * against.length > MOST_PAIRS ? [] : against;
    const creatures = own.map((id) => ({
      thing: thingOf(view, id),
      obstacles: checked.map((opposed) => {
        const refusal = obstacle(id, opposed);
        return refusal ? reasonOf(seating, refusal) : null;
      }),
    }));
    return { kind, player, against: against.map((opposed) => thingOf(view, opposed)), creatures };
  }

  if (state.result) return [];
  if (declaring === "blockers" || (!declaring && step === "declare attackers")) {
    const facing = (player: PlayerId): ObjectId[] =>
      attackers(view).flatMap(({ object: { id, attacking } }) =>
        attacking !== undefined && teamOf(state, player).includes(defenderOf(view, attacking)) ? [id] : [],
      );
    return defendingPlayers(view)
      .filter((player) => !declaredBlocks.includes(player))
      .map((player) => declaration("block", player, facing(player), (...block) => blockObstacle(view, player, block)));
  }
  if (declaring !== "attackers" && !ahead.includes("declare attackers")) return [];
  return [declaration("attack", active, attackable(view, active), (...attack) => attackObstacle(view, attack))];
}
