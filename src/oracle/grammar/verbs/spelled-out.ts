/** Keyword actions that the vocabulary has no word for, because other words say all that they mean. */

import type { Change, Effect, Filter, Ref } from "../../../cards/index.ts";
import { creatureToken } from "../../../cards/keywords/shorthand.ts";
import { mention, record, type Thing } from "../../binding/discourse.ts";
import { oneOf, phrase, saveName } from "../../parser/combinators.ts";
import { all, merge, not } from "../../terms/filters.ts";
import { numberOrX } from "../nouns/numbers.ts";
import { actorRef } from "../nouns/players.ts";
import { indefinite, objects } from "../nouns/things.ts";
import { actingOn, type Effects, type Instruction, who } from "./deeds.ts";

const NONLAND = not({ types: ["land"] });

/** What makes a land a 0/0 creature with haste, of these creature types. */
export function animated(...subtypes: readonly string[]): Change[] {
  return [
    { change: "add types", types: ["creature"], ...(subtypes.length > 0 && { subtypes, implied: "subtypes" }) },
    { change: "set stats", power: 0, toughness: 0 },
    { change: "gain", abilities: [{ kind: "keyword", keyword: "haste" }] },
  ];
}

/** What earthbending delays. */
export const LAND_RETURNS: Effect = {
  do: "move",
  what: "event object",
  to: "battlefield",
  tapped: true,
  controller: "you",
};

const SOLDIER = creatureToken(1, ["W"], ["Human", "Soldier"]);

/** The ones that can be costs as well. */
export const payableActions: Instruction = oneOf<Effects>(
  // 701.68a.
  phrase`blight(s) ${numberOrX}`((amount, c) => {
    const filter: Filter = { types: ["creature"], controller: actorRef(c.scope) };
    const as = saveName(c);
    c.scope = record(c.scope, "blighted", { ref: { ref: "saved", name: as }, sort: "object", filter });
    return [
      {
        do: "add counters",
        ...who(c),
        on: { ref: "chosen", from: all(filter), count: 1 },
        counter: "-1/-1",
        amount,
        as,
      },
    ];
  }),
  // 701.4a. Pointing out a permanent shows no more than everyone sees.
  phrase`behold ${indefinite}`((filter, c) => {
    const of = [merge(filter, { controller: "you" }), merge(filter, { zone: "hand", owner: "you" })].map(all);
    const one: Thing = { ref: { ref: "chosen", from: { ref: "both", of }, count: 1 }, sort: "object", filter };
    return c.scope.actor ? undefined : actingOn(c, one, "beheld", (what) => ({ do: "reveal", what }));
  }),
);

export const spelledOutActions: Instruction = oneOf<Effects>(
  payableActions,
  // 701.66a.
  phrase`earthbend ${numberOrX}`((amount, c) => {
    const filter: Filter = { types: ["land"], controller: "you" };
    const land: Ref = { ref: "target", index: c.scope.targets.length };
    const on = (["graveyard", "exile"] as const).map(
      (to) => ({ event: "move", from: "battlefield", to, object: { is: land } }) as const,
    );
    if (c.scope.actor) return undefined;
    c.scope = mention(
      { ...c.scope, targets: [...c.scope.targets, { objects: filter }] },
      { ref: land, sort: "object", filter },
    );
    return [
      { do: "apply", to: land, changes: animated(), until: "forever" },
      { do: "add counters", on: land, counter: "+1/+1", amount },
      { do: "delay", trigger: { on }, body: { effects: [LAND_RETURNS] } },
    ];
  }),
  // 701.65a.
  phrase`airbend ${objects}`((thing, c) => {
    const owner: Ref = { ref: "owner", of: "affected" };
    const change: Change = { change: "rule", rule: "may play", who: owner, spell: NONLAND, cost: { mana: "{2}" } };
    if (c.scope.actor) return undefined;
    const exiling = actingOn(c, thing, "exiled", (what) => ({ do: "move", what, to: "exile" }), "exile");
    return [...exiling, { do: "apply", to: { ref: "saved", name: saveName(c) }, changes: [change], until: "forever" }];
  }),
  // 701.70a.
  phrase`recruit`((c) => {
    const as = saveName(c);
    const what: Ref = { ref: "chosen", from: all({ kind: "card", zone: "hand", owner: "you" }), count: 1 };
    const condition = { test: "exists", of: all({ ...NONLAND, is: { ref: "saved", name: as } }) } as const;
    if (c.scope.actor) return undefined;
    return [
      { do: "draw", count: 1 },
      { do: "discard", what, as },
      { do: "if", condition, then: [{ do: "create", token: SOLDIER }] },
    ];
  }),
  // 701.64a.
  phrase`harness ~`(() => [{ do: "mark", what: "self", mark: "harnessed" }]),
);
