/** Short ways to write the steps and targets that recur in the spells and activated abilities of this folder. */

import type {
  Amount,
  Color,
  Condition,
  Effect,
  EventPattern,
  Filter,
  Modification,
  Ref,
  TargetSpec,
  TokenSpec,
} from "../../../../cards/index.ts";
import { CREATURE, count, creatureToken } from "../../../../cards/keywords/shorthand.ts";
import { BASIC_LAND_TYPES } from "../../../../cards/subtypes.ts";
import { compare, DIES } from "../../../terms/conditions.ts";
import type { Doing } from "../../../terms/effects.ts";
import { all, merge, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { inHand } from "./short-effects.ts";
import { INSTANT_OR_SORCERY, inGraveyard, pick } from "./shorthand.ts";

export const A_CREATURE: TargetSpec = { objects: CREATURE };
export const A_PLAYER: TargetSpec = { players: "each player" };
export const AN_OPPONENT_TARGET: TargetSpec = { players: "each opponent" };
export const A_SPELL: TargetSpec = { objects: { kind: "spell" } };
export const PERMANENT: Filter = { kind: "permanent" };
export const ARTIFACT: Filter = { types: ["artifact"] };
export const ENCHANTMENT: Filter = { types: ["enchantment"] };
export const BASIC_LAND: Filter = { types: ["land"], supertypes: ["basic"] };
export const OPPOSING_CREATURE: Filter = { types: ["creature"], controller: "each opponent" };
export const EACH_BASIC_TYPE: readonly Filter[] = [...BASIC_LAND_TYPES.keys()].map((type) => ({
  subtypes: [type],
  implied: "subtypes",
}));
export const SPELL_MASTERY: Condition = compare(count(all(inGraveyard("you", INSTANT_OR_SORCERY))), ">=", 2);

export const besides = (is: Ref, filter: Filter): Ref => all(merge(filter, not({ is })));
export const heldBy = (controller: Ref, filter: Filter): Ref => all({ ...filter, controller });
export const handSize = (player: Ref): Amount => count(inHand(player));
export const manaValueOf = (to: Amount): Filter => ({ compare: [{ stat: "mana value", op: "=", to }] });
export const namesakeOf = (of: Ref): Filter => ({ shares: { quality: "name", with: of } });
export const destroying = (what: Ref, as?: string): Doing<"destroy"> => ({ do: "destroy", what, as });
export const drawing = (cards: Amount, who?: Ref): Effect => ({ do: "draw", count: cards, who });
export const gaining = (amount: Amount, who?: Ref): Effect => ({ do: "gain life", amount, who });
export const losing = (amount: Amount, who?: Ref): Effect => ({ do: "lose life", amount, who });
export const revealing = (what: Ref, as?: string, who?: Ref): Effect => ({ do: "reveal", what, as, who });
export const shuffling = (who: Ref): Effect => ({ do: "shuffle", who });

export function discarding(cards: Amount, who: Ref = "you", as?: string): Doing<"discard"> {
  return { do: "discard", who, what: pick(inHand(who === "each player" ? "actor" : who), cards), as };
}

/** How many of the permanents saved under this name went to a graveyard, and not somewhere else instead. */
export function diedAmong(name: string, filter: Filter = {}): Amount {
  return { amount: "history", of: { ...DIES, object: { ...filter, is: saved(name) } } };
}

/** A replacement or prevention effect for the rest of the turn. */
export function replacingThisTurn(on: EventPattern, ...mods: readonly Modification[]): Doing<"replace"> {
  return { do: "replace", replacement: { on, with: mods }, until: "end of turn" };
}

export function nextTimeThisTurn(on: EventPattern, ...mods: readonly Modification[]): Effect {
  return { ...replacingThisTurn(on, ...mods), once: true };
}

export function whenThisTurn(on: EventPattern, ...effects: Effects): Doing<"delay"> {
  return { do: "delay", trigger: { on: [on] }, body: { effects }, until: "end of turn" };
}

/** A creature token whose size is worked out as it is created. */
export function sizedToken(colors: Color[], subtypes: string[], power: Amount, toughness: Amount): TokenSpec {
  return { ...creatureToken(0, colors, subtypes), except: [{ change: "set stats", power, toughness }] };
}
