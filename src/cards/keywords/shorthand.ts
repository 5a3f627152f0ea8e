/** Short ways to write the vocabulary, for the keywords, actions and tokens that the rules define in it. */

import type {
  Ability,
  ActivatedAbility,
  Body,
  ReplacementAbility,
  StaticAbility,
  TriggeredAbility,
} from "../ability.ts";
import type { Change, Modification } from "../continuous.ts";
import type { Cost, CostAction } from "../cost.ts";
import type { FaceDefinition, TokenSpec } from "../definition.ts";
import type { Effect } from "../effect.ts";
import type { EventPattern } from "../event.ts";
import type { Keyword, KeywordName } from "../keyword.ts";
import type { Amount, Condition, Filter, Ref } from "../selection.ts";
import type { Color, Step } from "../terms.ts";

/** What a keyword stands for, given its number and cost. */
export type Expansion = (keyword: Keyword & { readonly amount: Amount; readonly cost: Cost }) => readonly Ability[];
export type Expansions = Partial<Record<KeywordName, Expansion>>;

export const SELF: Filter = { is: "self" };
export const CREATURE: Filter = { types: ["creature"] };
export const YOUR_CREATURE: Filter = { types: ["creature"], controller: "you" };
export const TARGET: Ref = { ref: "target", index: 0 };

export const ENTERS: EventPattern = { event: "move", object: SELF, to: "battlefield" };
export const DIES: EventPattern = { event: "move", object: SELF, from: "battlefield", to: "graveyard" };
export const RESOLVES: EventPattern = { event: "move", object: SELF, from: "stack", to: "graveyard", how: "resolve" };
export const ATTACKS: EventPattern = { event: "attack", object: SELF };
export const IS_CAST: EventPattern = { event: "cast", object: SELF };
export const HITS_PLAYER: EventPattern = { event: "damage", source: SELF, player: "each player", combat: true };
export const YOUR_UPKEEP: EventPattern = { event: "step", step: "upkeep", player: "you" };

export const SACRIFICE_SELF: CostAction = { do: "sacrifice", what: "self" };
export const DISCARD_SELF: CostAction = { do: "discard", what: "self" };
export const EXILE_SELF: CostAction = { do: "move", what: "self", to: "exile" };
export const DRAW: Effect = { do: "draw", count: 1 };

export const keyword = (name: KeywordName): Keyword => ({ kind: "keyword", keyword: name });
export const all = (filter: Filter): Ref => ({ ref: "all", filter });
export const one = (filter: Filter): Ref => ({ ref: "chosen", from: all(filter), count: 1 });
export const saved = (name: string): Ref => ({ ref: "saved", name });
export const count = (of: Ref): Amount => ({ amount: "count", of });
export const selfIs = (filter: Filter): Condition => ({ test: "matches", what: "self", filter });
export const not = (of: Condition): Condition => ({ test: "not", of });
export const atLeast = (left: Amount, right: Amount): Condition => ({ test: "compare", left, op: ">=", right });
export const happened = (of: EventPattern): Condition => atLeast({ amount: "history", of }, 1);
export const may = (...effects: Effect[]): Effect => ({ do: "may", effects });

export function addCounters(on: Ref, amount: Amount, counter = "+1/+1"): Effect {
  return { do: "add counters", on, counter, amount };
}

export function boost(to: Ref, power: Amount, toughness: Amount = power): Effect {
  return { do: "apply", to, changes: [{ change: "boost", power, toughness }], until: "end of turn" };
}

export function gain(...abilities: Ability[]): Change {
  return { change: "gain", abilities };
}

export function atNext(step: Step, ...effects: Effect[]): Effect {
  return { do: "delay", trigger: { on: [{ event: "step", step }] }, body: { effects } };
}

export function when(on: EventPattern, effects: Effect[], more: Partial<TriggeredAbility> = {}): TriggeredAbility {
  return { kind: "triggered", trigger: { on: [on] }, effects, ...more };
}

export function activated(cost: Cost, body: Body, more: Partial<ActivatedAbility> = {}): ActivatedAbility {
  return { kind: "activated", cost, ...body, ...more };
}

export function onSelf(changes: Change[], more: Partial<StaticAbility> = {}): StaticAbility {
  return { kind: "static", affects: "self", changes, ...more };
}

export function asItEnters(mods: Modification[], more: Partial<ReplacementAbility> = {}): ReplacementAbility {
  return { kind: "replacement", on: ENTERS, with: mods, ...more };
}

export function withCounters(amount: Amount, counter = "+1/+1"): Modification {
  return { mod: "counters", counter, amount };
}

/** The cost, and these actions too. */
export function plus(cost: Cost, ...actions: CostAction[]): Cost {
  return { ...cost, actions: [...(cost.actions ?? []), ...actions] };
}

export const BLANK_FACE: FaceDefinition = {
  name: "",
  manaCost: "",
  colors: [],
  supertypes: [],
  types: [],
  subtypes: [],
  abilities: [],
};

export function creatureToken(
  size: number,
  colors: Color[],
  subtypes: string[],
  more: Partial<FaceDefinition> = {},
): TokenSpec & { readonly token: "described" } {
  return {
    token: "described",
    face: { ...BLANK_FACE, colors, types: ["creature"], subtypes, power: size, toughness: size, ...more },
  };
}
