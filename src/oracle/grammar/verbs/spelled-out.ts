/** Keyword actions that the vocabulary has no word for, because other words say all that they mean. */

import type { Change, Effect, Filter, Ref, TargetSpec } from "../../../cards/index.ts";
import { creatureToken } from "../../../cards/keywords/shorthand.ts";
import { oneOf, phrase, table } from "../../parser/combinators.ts";
import { all, merge, not } from "../../terms/filters.ts";
import { saved } from "../../terms/references.ts";
import type { Deed } from "../../tree/deeds.ts";
import { type Effects, type Thing, who } from "../../tree/meanings.ts";
import { indefinite } from "../nouns/determiners.ts";
import { numberOrX } from "../nouns/numbers.ts";
import { actorRef } from "../nouns/players.ts";
import { asking } from "../nouns/targets.ts";
import { objects } from "../nouns/things.ts";
import { actingOn, type Verb } from "./deeds.ts";

const NONLAND = not({ types: ["land"] });

/** What makes a land a 0/0 creature with haste, of these creature types. */
export function animated(...subtypes: readonly string[]): Change[] {
  return [
    { change: "add types", types: ["creature"], ...(subtypes.length > 0 && { subtypes, implied: "subtypes" }) },
    { change: "set stats", power: 0, toughness: 0 },
    { change: "gain", abilities: [{ kind: "keyword", keyword: "haste" }] },
  ];
}

const LAND_RETURNS: Effect = {
  do: "move",
  what: "event object",
  to: "battlefield",
  tapped: true,
  controller: "you",
};

const SOLDIER = creatureToken(1, ["W"], ["Human", "Soldier"]);

/** The ones that can be costs as well. */
export const payableActions: Verb = oneOf<Deed>(
  // 701.68a.
  phrase`blight(s) ${numberOrX}`((amount, c) => {
    const filter: Filter = { types: ["creature"], controller: actorRef(c) };
    const as = c.name;
    const value: Effects = [
      {
        do: "add counters",
        ...who(c),
        on: { ref: "chosen", from: all(filter), count: 1 },
        counter: "-1/-1",
        amount,
        as,
      },
    ];
    return { value, roles: { blighted: { ref: saved(as), sort: "object", filter } } };
  }),
  // 701.4a. Pointing out a permanent shows no more than everyone sees.
  phrase`behold ${indefinite}`((filter, c) => {
    const of = [merge(filter, { controller: "you" }), merge(filter, { zone: "hand", owner: "you" })].map(all);
    const one: Thing = { ref: { ref: "chosen", from: { ref: "both", of }, count: 1 }, sort: "object", filter };
    return c.actor ? undefined : actingOn(one, "beheld", (what) => ({ do: "reveal", what }));
  }),
);

export const spelledOutActions: Verb = oneOf<Deed>(
  payableActions,
  // 701.66a.
  phrase`${asking(table<TargetSpec>({ earthbend: { objects: { types: ["land"], controller: "you" } } }))} ${numberOrX}`(
    ({ ref: land }, amount, c) => {
      const on = (["graveyard", "exile"] as const).map(
        (to) => ({ event: "move", from: "battlefield", to, object: { is: land } }) as const,
      );
      if (c.actor) return undefined;
      return [
        { do: "apply", to: land, changes: animated(), until: "forever" },
        { do: "add counters", on: land, counter: "+1/+1", amount },
        { do: "delay", trigger: { on }, body: { effects: [LAND_RETURNS] } },
      ];
    },
  ),
  // 701.65a.
  phrase`airbend ${objects}`((thing, c) => {
    const owner: Ref = { ref: "owner", of: "affected" };
    const change: Change = { change: "rule", rule: "may play", who: owner, spell: NONLAND, cost: { mana: "{2}" } };
    if (c.actor) return undefined;
    const within = (effects: Effects): Effects => [
      ...effects,
      { do: "apply", to: saved(c.name), changes: [change], until: "forever" },
    ];
    return actingOn(thing, "exiled", (what) => ({ do: "move", what, to: "exile" }), { to: "exile", within });
  }),
  // 701.70a.
  phrase`recruit`((c) => {
    const as = c.name;
    const what: Ref = { ref: "chosen", from: all({ kind: "card", zone: "hand", owner: "you" }), count: 1 };
    const condition = { test: "exists", of: all({ ...NONLAND, is: { ref: "saved", name: as } }) } as const;
    if (c.actor) return undefined;
    return [
      { do: "draw", count: 1 },
      { do: "discard", what, as },
      { do: "if", condition, then: [{ do: "create", token: SOLDIER }] },
    ];
  }),
  // 701.64a.
  phrase`harness ~`(() => [{ do: "mark", what: "self", mark: "harnessed" }]),
);
