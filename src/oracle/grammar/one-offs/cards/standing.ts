/** Short ways to write the static and replacement abilities of the cards in this folder. */

import type {
  Ability,
  Amount,
  Change,
  Condition,
  Effect,
  EventPattern,
  Filter,
  KeywordName,
  Modification,
  Ref,
  ReplacementAbility,
  RuleChange,
  StaticAbility,
} from "../../../../cards/index.ts";
import { gain, keyword } from "../../../../cards/keywords/shorthand.ts";
import { all } from "../../../terms/filters.ts";
import { always } from "../../abilities/static.ts";

export const ATTACHED: Filter = { is: "attached" };
export const OTHERS_OF_YOURS: Filter = { types: ["creature"], controller: "you", other: true };

export const howMany = (filter: Filter): Amount => ({ amount: "count", of: all(filter) });
export const thereIs = (filter: Filter): Condition => ({ test: "exists", of: all(filter) });
export const youControl = (type: string): Condition => thereIs({ subtypes: [type], controller: "you" });
export const plusBoth = (power: Amount, toughness: Amount = power): Change => ({ change: "boost", power, toughness });
export const sized = (power: Amount, toughness: Amount = power): Change => ({ change: "set stats", power, toughness });
export const having = (...names: readonly KeywordName[]): Change => gain(...names.map(keyword));
export const protectionFrom = (filter: Filter): Change => gain({ ...keyword("protection"), filter });
export const spellsOf = (controller: Ref, filter: Filter = {}): Ref => all({ ...filter, kind: "spell", controller });
export const instead = (...effects: readonly Effect[]): Modification => ({ mod: "instead", effects });
export const first = (...effects: readonly Effect[]): Modification => ({ mod: "first", effects });

export function standing(affects: Ref, ...changes: readonly Change[]): StaticAbility {
  return { kind: "static", affects, changes };
}

export function whileSo(condition: Condition, affects: Ref, ...changes: readonly Change[]): StaticAbility {
  return { ...standing(affects, ...changes), if: condition };
}

export function ruleWhile(condition: Condition, affects: Ref, change: RuleChange): StaticAbility {
  return { ...always(affects, change), if: condition };
}

/** A rule for the card's own spell. */
export function asSpell(change: RuleChange, condition?: Condition): StaticAbility {
  return { ...always("self", change), zone: "stack", if: condition };
}

export function cheaperBy(mana: string, times?: Amount, condition?: Condition): Ability {
  return asSpell({ rule: "costs less", mana, times }, condition);
}

export function replacing(on: EventPattern, ...mods: readonly Modification[]): ReplacementAbility {
  return { kind: "replacement", on, with: mods };
}
