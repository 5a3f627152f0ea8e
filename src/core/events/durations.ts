/** Follows the "for as long as" durations of abilities that have yet to resolve (611.2b). */

import type { Condition, Duration } from "../../cards/index.ts";
import { partsOf, somePart } from "../../cards/visit.ts";
import type { Game } from "../game.ts";
import type { Context, DurationStage, StackedAbility } from "../state.ts";

const watched = new WeakMap<StackedAbility["definition"], readonly Condition[]>();

/**
 * The conditions of an ability's "for as long as" durations. One that depends on a target, or on what the resolution
 * will do, is left out, because it can't begin before the ability resolves.
 */
function durationsOf(definition: StackedAbility["definition"]): readonly Condition[] {
  const found =
    watched.get(definition) ??
    partsOf("ability", definition, "effect")
      .flatMap((effect) => (effect.do === "apply" && typeof effect.until === "object" ? [effect.until.while] : []))
      .filter(
        (condition) =>
          !somePart("condition", condition, {
            ref: (ref) => typeof ref === "object" && (ref.ref === "target" || ref.ref === "saved"),
          }),
      );
  watched.set(definition, found);
  return found;
}

function nextStage(stage: DurationStage | undefined, holds: boolean): DurationStage {
  if (stage === undefined || stage === "not begun") return holds ? "begun" : "not begun";
  if (stage === "begun") return holds ? "begun" : "ended";
  return holds ? "begun again" : "ended";
}

/** Notes how far each duration has come, for every ability on the stack. */
export function followDurations(game: Game): void {
  for (const id of game.state.zones.stack) {
    const ability = game.state.objects[id]?.ability;
    const conditions = ability ? durationsOf(ability.definition) : [];
    if (!ability || conditions.length === 0) continue;
    const { context } = ability;
    const query = game.query({ ...context, presentOnly: true });
    const durations = conditions.map((condition, at) => ({
      condition,
      stage: nextStage(context.durations?.[at]?.stage, query.holds(condition)),
    }));
    if (durations.some(({ stage }, at) => stage !== context.durations?.[at]?.stage))
      game.updateObject(id, { ability: { ...ability, context: { ...context, durations } } });
  }
}

/**
 * Whether a "for as long as" condition stopped holding and then held again while the ability was on the stack. Its
 * effect then never starts.
 */
export function hasLapsed({ durations }: Context, until: Duration): boolean {
  return (
    typeof until === "object" &&
    (durations ?? []).some(({ condition, stage }) => condition === until.while && stage === "begun again")
  );
}
