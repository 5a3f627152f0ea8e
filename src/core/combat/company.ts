/** Creatures that can attack or block only along with certain others, or only without them (508.1c, 509.1b). */

import { currentOrLastKnown } from "../information.ts";
import { Refusal, Unsupported } from "../refusal.ts";
import type { Entity, ObjectId } from "../state.ts";
import type { View } from "../view.ts";
import { companyAndRequirements, wrongCompany } from "../wording/refusals/combat.ts";

type Company = "attacks only with" | "blocks only with";
type Declaration = readonly (readonly [creature: ObjectId, opposed: Entity])[];

function obstacleIn(view: View, name: Company, declaration: Declaration): Refusal | undefined {
  const declared = [...new Set(declaration.map(([id]) => id))];
  for (const id of declared)
    for (const { rule, query } of view.rulesOn(id, name)) {
      const { length } = declared.filter(
        (other) => other !== id && query.matches(currentOrLastKnown(view, other), rule.others),
      );
      if (length < (rule.min ?? 0) || length > (rule.max ?? length))
        return new Refusal(
          wrongCompany(view, id, query.context.source),
          name === "attacks only with" ? "508.1c" : "509.1b",
        );
    }
  return undefined;
}

/**
 * Refuses a declaration that breaks these restrictions. `better` is one that obeys more requirements, found without
 * regard to them. If it breaks one, the engine can't tell what is legal.
 */
export function requireCompany(
  view: View,
  name: Company,
  declared: Declaration,
  better: Declaration | undefined,
): void {
  if (!view.anyRule(name)) return;
  const obstacle = obstacleIn(view, name, declared);
  if (obstacle) throw obstacle;
  if (better && obstacleIn(view, name, better)) throw new Unsupported(companyAndRequirements());
}
