/**
 * Keyword actions that the compiler writes out in full, because they ask for targets, can be paid as costs, or leave
 * something that the rest of the text speaks of. `as` is the name that their result is saved under.
 */

import type { Change } from "../continuous.ts";
import type { CostAction } from "../cost.ts";
import type { Effect } from "../effect.ts";
import type { Amount, Filter, Ref, TargetSpec } from "../selection.ts";
import { addCounters, all, CREATURE, creatureToken, DRAW, gain, keyword, one, saved } from "./shorthand.ts";

const NONLAND: Filter = { noneOf: [{ types: ["land"] }] };

/** What makes a land a 0/0 creature with haste, of these creature types. */
export function animated(...subtypes: readonly string[]): Change[] {
  return [
    { change: "add types", types: ["creature"], ...(subtypes.length > 0 && { subtypes, implied: "subtypes" }) },
    { change: "set stats", power: 0, toughness: 0 },
    gain(keyword("haste")),
  ];
}

/** 701.65a: what follows the exiling. */
export function afterAirbending(as: string): Effect {
  const who: Ref = { ref: "owner", of: "affected" };
  const change: Change = { change: "rule", rule: "may play", who, spell: NONLAND, cost: { mana: "{2}" } };
  return { do: "apply", to: saved(as), changes: [change], until: "forever", completes: "airbend" };
}

/** 701.4a: what is revealed. Pointing out a permanent shows no more than everyone sees. */
export function beheld(kind: Filter): Ref {
  const of = [all({ ...kind, controller: "you" }), all({ ...kind, zone: "hand", owner: "you" })];
  return { ref: "chosen", from: { ref: "both", of }, count: 1 };
}

/** 701.68a. */
export function blight(amount: Amount, controller: Ref, as: string): Effect & { readonly do: "add counters" } {
  return {
    do: "add counters",
    on: one({ ...CREATURE, controller }),
    counter: "-1/-1",
    amount,
    as,
    completes: "blight",
  };
}

export const EARTHBEND_TARGET: TargetSpec = { objects: { types: ["land"], controller: "you" } };

/** 701.66a. */
export function earthbend(land: Ref, amount: Amount): Effect[] {
  const on = (["graveyard", "exile"] as const).map(
    (to) => ({ event: "move", from: "battlefield", to, object: { is: land } }) as const,
  );
  const returning: Effect = { do: "move", what: "event object", to: "battlefield", tapped: true, controller: "you" };
  return [
    { do: "apply", to: land, changes: animated(), until: "forever" },
    addCounters(land, amount),
    { do: "delay", trigger: { on }, body: { effects: [returning] }, completes: "earthbend" },
  ];
}

/** 701.61a: the two ways to forage. */
export const FORAGING: readonly CostAction[] = [
  {
    do: "move",
    what: { ref: "chosen", from: all({ kind: "card", zone: "graveyard", owner: "you" }), count: 3 },
    to: "exile",
    completes: "forage",
  },
  { do: "sacrifice", what: one({ subtypes: ["Food"], implied: "subtypes", controller: "you" }), completes: "forage" },
];

/** 701.64a. */
export const HARNESS: Effect = { do: "mark", what: "self", mark: "harnessed" };

/** 701.70a. */
export function recruit(as: string): Effect[] {
  const soldier: Effect = { do: "create", token: creatureToken(1, ["W"], ["Human", "Soldier"]) };
  return [
    DRAW,
    { do: "discard", what: one({ kind: "card", zone: "hand", owner: "you" }), as },
    { do: "if", condition: { test: "exists", of: all({ ...NONLAND, is: saved(as) }) }, then: [soldier] },
  ];
}

/** 701.41a: a permanent supports other creatures, and a spell any. */
export function supportTargets(count: Amount, isPermanent: boolean): TargetSpec {
  return { objects: { ...CREATURE, ...(isPermanent && { other: true }) }, count, min: 0 };
}

export function support(targets: Ref): Effect {
  return addCounters(targets, 1);
}
