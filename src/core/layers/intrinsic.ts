/** The abilities that come with an object's types, and are no part of its text. */

import { BASIC_LAND_TYPES } from "../../cards/index.ts";
import { isA } from "../characteristics.ts";
import type { AbilityInstance, Characteristics } from "../state.ts";

const LAND_MANA: ReadonlyMap<string, AbilityInstance> = new Map(
  [...BASIC_LAND_TYPES].map(([type, color]): [string, AbilityInstance] => [
    type,
    {
      key: type,
      ability: {
        kind: "activated",
        cost: { tap: true },
        effects: [{ do: "add mana", mana: { mana: "listed", options: [[color]] } }],
      },
    },
  ]),
);

/** 310.12b. */
const SIEGE: AbilityInstance = {
  key: "Siege",
  ability: {
    kind: "triggered",
    trigger: {
      on: [{ event: "remove counters", object: { is: "self" }, counter: "defense" }],
      while: { test: "not", of: { test: "matches", what: "self", filter: { counter: "defense" } } },
    },
    effects: [
      { do: "move", what: "self", to: "exile" },
      { do: "cast", what: "self", cost: {}, transformed: true },
    ],
  },
};

export function isIntrinsic(instance: AbilityInstance): boolean {
  return instance === SIEGE || instance === LAND_MANA.get(instance.key);
}

const withIntrinsics = new WeakMap<Characteristics, Characteristics>();

/** 305.6: the abilities that come with an object's types, and that layer 6 can take away. */
export function addIntrinsic(characteristics: Characteristics): Characteristics {
  if (!isA(characteristics, "land") && !isA(characteristics, "battle")) return characteristics;
  let result = withIntrinsics.get(characteristics);
  if (!result) {
    const intrinsic = characteristics.subtypes.flatMap(
      (type) => LAND_MANA.get(type) ?? (type === "Siege" ? SIEGE : []),
    );
    result =
      intrinsic.length === 0
        ? characteristics
        : { ...characteristics, abilities: [...characteristics.abilities, ...intrinsic] };
    withIntrinsics.set(characteristics, result);
  }
  return result;
}
