/** Abilities that an object has only while something holds. */

import type { Ability, Condition, StaticAbility } from "../../../cards/index.ts";
import { both } from "../../terms/conditions.ts";
import { gain } from "../changes/abilities.ts";

/**
 * The abilities, changed to work only while the condition holds. Undefined if one is of a kind that can't be
 * conditional.
 */
export function onlyWhile(condition: Condition, abilities: readonly Ability[]): Ability[] | undefined {
  const gated = abilities.map((ability): Ability | undefined => {
    const given: StaticAbility = { kind: "static", affects: "self", changes: [gain([ability])], if: condition };
    switch (ability.kind) {
      case "static":
        return { ...ability, if: both(condition, ability.if), defining: undefined };
      case "replacement":
      case "cast option":
        return { ...ability, if: both(condition, ability.if) };
      case "activated":
        // 702.178b.
        return { ...given, zone: ability.zone };
      case "triggered":
        return ability.zone ? undefined : given;
      case "keyword":
        return given;
      default:
        return undefined;
    }
  });
  return gated.every((ability) => ability !== undefined) ? gated : undefined;
}
