/** A granted ability that names the object which granted it (201.5a). */

import type { Ability, Change } from "../../cards/index.ts";
import { partsOf, rewrite } from "../../cards/visit.ts";
import { followObject, type Query } from "../query/query.ts";

/** Abilities are granted anew in each run of the layers, so each is searched only once. */
const namesGranter = new WeakMap<Ability, boolean>();

/** The ability with that name tied to the source of the effect that is granting it. */
export function withGranter(query: Query, ability: Ability): Ability {
  const names =
    namesGranter.get(ability) ??
    partsOf("ability", ability, "ref").some((ref) => typeof ref === "object" && ref.ref === "granter");
  namesGranter.set(ability, names);
  if (!names) return ability;
  const { source, event } = query.context;
  const idOf = (exiled: true | undefined): number => followObject(query, (exiled && event?.object) ?? source);
  return rewrite("ability", ability, {
    ref: (ref, inside) =>
      typeof ref === "object" && ref.ref === "granter" ? { id: idOf(ref.exiled), ...ref } : inside(ref),
  });
}

/**
 * Makes references to the granting object mean "self", for a permanent that gives itself an ability as it enters as a
 * copy.
 */
export function grantedBySelf(changes: readonly Change[] = []): readonly Change[] {
  return rewrite("changes", changes, {
    ref: (ref, inside) => (typeof ref === "object" && ref.ref === "granter" ? "self" : inside(ref)),
  });
}
