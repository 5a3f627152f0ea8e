/** Short ways to write the instructions that recur in the cards of this folder. */

import type {
  Ability,
  Amount,
  Chosen,
  Color,
  Condition,
  Duration,
  Effect,
  FaceDefinition,
  Filter,
  Ref,
  RuleChange,
  Stat,
  TargetSpec,
  TokenSpec,
  Zone,
} from "../../../../cards/index.ts";
import { BLANK_FACE } from "../../../../cards/keywords/shorthand.ts";
import type { Doing } from "../../../terms/effects.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { rule } from "../../changes/subject.ts";

export const SECOND_TARGET: Ref = { ref: "target", index: 1 };
export const LAND: Filter = { types: ["land"] };
export const NONLAND: Filter = not(LAND);
export const INSTANT_OR_SORCERY: Filter = anyOf([{ types: ["instant"] }, { types: ["sorcery"] }]);
export const CREATURE_OR_PLANESWALKER: Filter = anyOf([{ types: ["creature"] }, { types: ["planeswalker"] }]);
export const ARTIFACT_OR_ENCHANTMENT: Filter = anyOf([{ types: ["artifact"] }, { types: ["enchantment"] }]);
export const SHUFFLE: Effect = { do: "shuffle" };
export const IS_MONARCH: Condition = { test: "among", what: "you", among: "monarch" };

export const topOf = (of: Ref, count: Amount = 1): Ref => ({ ref: "top", count, of });
export const unmoved = (name: string): Ref => ({ ref: "rest", name });
export const those = (name: string, filter: Filter): Ref => all({ ...filter, is: saved(name) });
export const upTo = (count: Amount, from: Ref): Ref => ({ ref: "chosen", from, count, upTo: true });
export const anyNumber = (from: Ref): Ref => ({ ref: "chosen", from, count: "any" });
export const allOf = (...of: readonly Ref[]): Ref => ({ ref: "both", of });
export const controllerOf = (of: Ref): Ref => ({ ref: "controller", of });
export const howManyOf = (name: string): Amount => ({ amount: "saved", name });
export const statOf = (stat: Stat, of: Ref): Amount => ({ amount: "stat", stat, of });
export const exists = (of: Ref): Condition => ({ test: "exists", of });
export const inGraveyard = (owner: Ref, filter: Filter = {}): Filter => ({
  ...filter,
  kind: "card",
  zone: "graveyard",
  owner,
});
export const manaValueAtMost = (to: Amount): Filter => ({ compare: [{ stat: "mana value", op: "<=", to }] });

export function onlyIf(condition: Condition, then: Effects, otherwise?: Effects): Effect {
  return { do: "if", condition, then, otherwise };
}

export function put(what: Ref, to: Doing<"move">["to"], more: Partial<Doing<"move">> = {}): Doing<"move"> {
  return { do: "move", what, to, ...more };
}

export function exiling(what: Ref, as: string, who?: Ref): Effect {
  return put(what, "exile", { as, who });
}

export function underLibrary(what: Ref, who?: Ref): Effect {
  return put(what, "library", { position: "bottom", randomOrder: true, who });
}

export function searchFor(filter: Filter, as: string, more: Partial<Doing<"search">> = {}): Effect {
  return { do: "search", filter: { kind: "card", ...filter }, count: 1, as, ...more };
}

export function castFree(what: Ref, more: Partial<Doing<"cast">> = {}): Effect {
  return { do: "cast", what, cost: {}, ...more };
}

export function ruleFor(to: Ref, change: RuleChange, until: Duration = "end of turn"): Effect {
  return { do: "apply", to, changes: [rule(change)], until };
}

export function gainsUntilEndOfTurn(to: Ref, ...abilities: readonly Ability[]): Effect {
  return { do: "apply", to, changes: [{ change: "gain", abilities }], until: "end of turn" };
}

export function tokenOf(
  size: number,
  color: Color,
  subtypes: readonly string[],
  more: Partial<FaceDefinition> = {},
): TokenSpec & { readonly token: "described" } {
  return {
    token: "described",
    face: { ...BLANK_FACE, types: ["creature"], colors: [color], subtypes, power: size, toughness: size, ...more },
  };
}

export const ANY_TARGET: TargetSpec = {
  objects: { anyOf: [{ types: ["creature"] }, { types: ["planeswalker"] }, { types: ["battle"] }] },
  players: "each player",
};

export function cardsIn(zone: Zone, owner?: Ref, filter: Filter = {}): Filter {
  return { kind: "card", zone, owner, ...filter };
}

export function pick(from: Ref, count: Amount | "any" = 1, more: Partial<Chosen> = {}): Ref {
  return { ref: "chosen", from, count, ...more };
}

export function select(what: Ref, as: string, who?: Ref): Effect {
  return { do: "select", who, what, as };
}
