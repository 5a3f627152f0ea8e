/** Short ways to write the references, conditions and effects that several of the cards in this folder use. */

import type {
  Amount,
  Change,
  Condition,
  Duration,
  Effect,
  Filter,
  Ref,
  TargetSpec,
  TokenSpec,
} from "../../../../cards/index.ts";
import type { Doing } from "../../../terms/effects.ts";
import { all, anyOf } from "../../../terms/filters.ts";
import type { Effects } from "../../../tree/meanings.ts";

export const ANY_TARGET: TargetSpec = {
  objects: anyOf([{ types: ["creature"] }, { types: ["planeswalker"] }, { types: ["battle"] }]),
  players: "each player",
};
export const HAS_BLESSING: Condition = { test: "player mark", who: "you", mark: "city's blessing" };
export const KICKED: Condition = { test: "matches", what: "self", filter: { paid: "kicker" } };

export const inHand = (owner: Ref, filter: Filter = {}): Ref => all({ ...filter, kind: "card", zone: "hand", owner });
export const ownerOf = (of: Ref): Ref => ({ ref: "owner", of });
export const pickOf = (from: Ref, count: Amount = 1): Ref => ({ ref: "chosen", from, count });
export const playersWhere = (of: Ref, condition: Condition): Ref => ({ ref: "where", of, condition });
export const isAmong = (what: Ref, among: Ref): Condition => ({ test: "among", what, among });
export const countersOn = (on: Ref, counter: string): Amount => ({ amount: "counters", counter, on });
export const dealing = (amount: Amount, to: Ref): Doing<"damage"> => ({ do: "damage", to, amount });
export const copyOf = (of: Ref, ...except: readonly Change[]): TokenSpec => ({
  token: "copy",
  of,
  ...(except.length > 0 && { except }),
});

export function lastingChange(to: Ref, until: Duration, ...changes: readonly Change[]): Effect {
  return { do: "apply", to, changes, until };
}

export function reflexively(effects: Effects, ...targets: readonly TargetSpec[]): Effect {
  return { do: "reflexive", body: { ...(targets.length > 0 && { targets }), effects } };
}
