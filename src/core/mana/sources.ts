/** The mana abilities that a player might activate while paying a cost (605.3a). */

import type { ActivatedAbility } from "../../cards/index.ts";
import { abilitiesOf, isA } from "../characteristics.ts";
import { objectsIn } from "../information.ts";
import { sum } from "../query/amounts.ts";
import type { ObjectId, ObjectInformation, PlayerId } from "../state.ts";
import { isSummoningSick } from "../summoning-sickness.ts";
import type { View } from "../view.ts";
import { isManaAbility } from "./abilities.ts";

export interface ManaSource {
  readonly source: ObjectId;
  /** Which of the object's abilities it is. */
  readonly key: string;
  /** The object and the ability together. */
  readonly id: string;
  readonly ability: ActivatedAbility;
  /** A key that is equal for two sources that would do the same thing when activated. */
  readonly likeness: string;
  /** How much a player would rather not use this source. Sources with lower values are used first. */
  readonly reluctance: number;
}

/** Whether activating it costs more than mana and tapping its source: life, a card, a counter or another permanent. */
export function isCostly({ cost: { tap: _tap, mana: _mana, ...rest } }: ActivatedAbility): boolean {
  return Object.values(rest).some((part) => part !== undefined);
}

/** Plain lands go first, and whatever costs a card or life last. */
function reluctance({ cost, effects, zone }: ActivatedAbility, creature: boolean, abilities: number): number {
  const flexible = effects.some(
    (effect) => effect.do === "add mana" && (effect.mana.mana !== "listed" || effect.mana.options.length > 1),
  );
  const actions = sum(
    (cost.actions ?? []).map((action) =>
      action.do === "pay life" || action.do === "tap" ? 20 : "what" in action && action.what === "self" ? 40 : 80,
    ),
  );
  return (
    actions +
    (zone ? 200 : 0) +
    (cost.mana ? 10 : 0) +
    (effects.length > 1 ? 8 : 0) +
    (creature ? 4 : 0) +
    (flexible ? 2 : 0) +
    (abilities > 1 ? 1 : 0)
  );
}

/** The objects that something is attached to or was exiled with, each of which is unlike any other. */
export function singledOut({ state }: View): Set<number | undefined> {
  return new Set([
    ...state.zones.battlefield.map((id) => state.objects[id]?.attachedTo),
    ...state.zones.exile.map((id) => state.objects[id]?.exiledBy),
  ]);
}

/** A key made of everything that a mana ability could tell objects apart by. */
export function likenessOf({ object, characteristics }: ObjectInformation, singled: Set<number | undefined>): string {
  const { name, controller, power, toughness, colors, supertypes, types, subtypes } = characteristics;
  const { id, zone, tapped, counters, chosen, uses } = object;
  const printed = [name, power, toughness, colors, supertypes, types, subtypes];
  return JSON.stringify([printed, controller, zone, tapped, counters, chosen, uses, singled.has(id) && id]);
}

/** The objects that a mana ability can work from or use up. */
export function objectsInReach(view: View): ObjectInformation[] {
  return (["battlefield", "hand", "graveyard"] as const).flatMap((zone) => objectsIn(view, zone));
}

export function manaSources(view: View, player: PlayerId): ManaSource[] {
  const singled = singledOut(view);
  return objectsInReach(view)
    .flatMap((info) => {
      const { object, characteristics } = info;
      const abilities = abilitiesOf(characteristics, "activated");
      return abilities
        .filter(
          ({ ability }) =>
            (characteristics.controller === player || ability.anyPlayer) &&
            (ability.zone ?? "battlefield") === object.zone &&
            isManaAbility(ability) &&
            ability.timing !== "instant" &&
            !(ability.cost.tap && (object.tapped || isSummoningSick(view, info))),
        )
        .map(({ key, ability }) => ({
          source: object.id,
          key,
          id: `${object.id}:${key}`,
          ability,
          likeness: `${likenessOf(info, singled)}${key}`,
          reluctance: reluctance(ability, isA(characteristics, "creature"), abilities.length),
        }));
    })
    .sort((first, second) => first.reluctance - second.reluctance);
}
