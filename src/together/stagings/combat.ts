/** Attacking and blocking, as uses of a card. */

import { partsOf } from "../../cards/visit.ts";
import type { PlayerId } from "../../core/state.ts";
import { type Aim, opponentOf, type Role } from "../staging.ts";
import { CREATURE, targetsAsNeeds } from "./needs.ts";
import { needsOfUse, type Use } from "./plays.ts";
import { abilitiesOfCard, NoProp, type Stage } from "./stage.ts";

/** Plays a combat through to its end. */
export function fight(stage: Stage, attacker: string, side: PlayerId, blocker?: Aim): void {
  if (typeof blocker === "number") throw new NoProp();
  stage.turnOf(side);
  stage.beginCombat();
  stage.moves.push({ do: "attack", by: side, card: attacker });
  stage.resolveAll();
  if (blocker) stage.moves.push({ do: "block", by: opponentOf(side), card: blocker, attacker });
  stage.advance("end of combat");
}

/** It blocks what it is aimed at, or else a prop. */
export function blockOf(role: Role): Use {
  const begin: Use["begin"] = (stage, side, aim) => {
    stage.place(role, side, "battlefield");
    fight(
      stage,
      typeof aim === "string" ? aim : stage.fit(CREATURE, opponentOf(side), "battlefield").id,
      opponentOf(side),
      role.id,
    );
    return role.id;
  };
  return {
    kind: "attack",
    role,
    zone: "battlefield",
    abilities: [],
    aims: [{ objects: { ...CREATURE, controller: "each opponent" } }],
    instant: false,
    extended: true,
    begin,
  };
}

/** What it is aimed at blocks it. */
export function attackOf(role: Role): Use {
  const abilities = abilitiesOfCard(role.card).filter((ability) =>
    partsOf("ability", ability, "pattern").some(({ event, combat }) => event === "attack" || combat),
  );
  return {
    kind: "attack",
    role,
    zone: "battlefield",
    abilities,
    aims: [{ objects: { ...CREATURE, controller: "each opponent" } }],
    instant: false,
    begin(stage, side, aim): Aim {
      stage.place(role, side, "battlefield");
      stage.furnish(role, needsOfUse({ abilities }), side);
      stage.furnish(role, abilities.flatMap(targetsAsNeeds), side);
      fight(stage, role.id, side, aim);
      return role.id;
    },
  };
}
