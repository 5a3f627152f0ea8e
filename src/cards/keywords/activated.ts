/** Keywords that stand for activated abilities. */

import type { Ability, ActivatedAbility, Body } from "../ability.ts";
import type { Change } from "../continuous.ts";
import type { Cost, CostAction } from "../cost.ts";
import type { Effect } from "../effect.ts";
import type { Amount, Condition, Filter } from "../selection.ts";
import type { Color } from "../terms.ts";
import {
  activated,
  addCounters,
  all,
  atNext,
  CREATURE,
  DISCARD_SELF,
  DRAW,
  EXILE_SELF,
  type Expansions,
  gain,
  keyword,
  one,
  onSelf,
  plus,
  SACRIFICE_SELF,
  SELF,
  saved,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "./shorthand.ts";

const SORCERY: Partial<ActivatedAbility> = { timing: "sorcery" };
const FROM_GRAVEYARD: Partial<ActivatedAbility> = { zone: "graveyard", timing: "sorcery" };
const ATTACHED: Condition = { test: "exists", of: "attached" };

function attachTo(objects: Filter): Body {
  return { targets: [{ objects }], effects: [{ do: "attach", what: "self", to: TARGET }] };
}

function tutor(filter: Filter): Effect[] {
  return [
    { do: "search", filter, count: 1, as: "found" },
    { do: "reveal", what: saved("found") },
    { do: "move", what: saved("found"), to: "hand" },
    { do: "shuffle" },
  ];
}

function mummy(cost: Cost, color: Color, ...more: Change[]): Ability {
  const except: Change[] = [
    { change: "set colors", colors: [color] },
    { change: "no mana cost" },
    { change: "add types", subtypes: ["Zombie"] },
    ...more,
  ];
  return activated(
    plus(cost, EXILE_SELF),
    { effects: [{ do: "create", token: { token: "copy", of: "self", except } }] },
    FROM_GRAVEYARD,
  );
}

function ninjutsu(cost: Cost, zone: "hand" | "command"): Ability {
  const attacker = one({ ...YOUR_CREATURE, status: ["unblocked"] });
  return activated(
    plus(cost, { do: "reveal", what: "self" }, { do: "move", what: attacker, to: "hand", as: "attacker" }),
    { effects: [{ do: "move", what: "self", to: "battlefield", tapped: true, attacking: true }] },
    { zone },
  );
}

function totalPower(to: "crew" | "saddle", amount: Amount): Cost {
  return { total: { to, atLeast: typeof amount === "number" ? amount : 0 } };
}

export const ACTIVATED_KEYWORDS: Expansions = {
  equip: ({ cost, filter }) => [activated(cost, attachTo({ ...YOUR_CREATURE, ...filter }), SORCERY)],
  reconfigure: ({ cost }) => [
    activated(cost, attachTo({ ...YOUR_CREATURE, other: true }), SORCERY),
    activated(cost, { effects: [{ do: "unattach", what: "self" }] }, { ...SORCERY, if: ATTACHED }),
    onSelf([{ change: "remove types", types: ["creature"] }], { if: ATTACHED }),
  ],
  cycling: ({ cost }) => [activated(plus(cost, DISCARD_SELF), { effects: [DRAW] }, { zone: "hand" })],
  typecycling: ({ cost, filter }) => [
    activated(plus(cost, DISCARD_SELF), { effects: tutor(filter ?? {}) }, { zone: "hand", name: "cycling" }),
  ],
  transmute: ({ cost }) => [
    activated(
      plus(cost, DISCARD_SELF),
      { effects: tutor({ shares: { quality: "mana value", with: "self" } }) },
      { zone: "hand", ...SORCERY },
    ),
  ],
  reinforce: ({ cost, amount }) => [
    activated(
      plus(cost, DISCARD_SELF),
      { targets: [{ objects: CREATURE }], effects: [addCounters(TARGET, amount)] },
      { zone: "hand" },
    ),
  ],
  ninjutsu: ({ cost }) => [ninjutsu(cost, "hand")],
  "commander ninjutsu": ({ cost }) => [ninjutsu(cost, "hand"), ninjutsu(cost, "command")],
  fortify: ({ cost }) => [activated(cost, attachTo({ types: ["land"], controller: "you" }), SORCERY)],
  transfigure: ({ cost }) => {
    const effects: Effect[] = [
      { do: "search", filter: { ...CREATURE, shares: { quality: "mana value", with: "self" } }, count: 1, as: "found" },
      { do: "move", what: saved("found"), to: "battlefield" },
      { do: "shuffle" },
    ];
    return [activated(plus(cost, SACRIFICE_SELF), { effects }, SORCERY)];
  },
  "aura swap": ({ cost }) => {
    const aura = all({ zone: "hand", owner: "you", subtypes: ["Aura"] });
    const exchange: Effect = {
      do: "try",
      effects: [{ do: "move", what: "each", to: "battlefield", attachedTo: "attached" }],
      then: [{ do: "move", what: "self", to: "hand" }],
    };
    const condition = selfIs({ zone: "battlefield", owner: "you" });
    return [
      activated(cost, {
        effects: [
          {
            do: "if",
            condition,
            then: [
              {
                do: "for each",
                of: { ref: "chosen", from: aura, count: 1, upTo: true },
                effects: [exchange],
                together: true,
              },
            ],
          },
        ],
      }),
    ];
  },
  craft: ({ cost, amount, filter = {} }) => {
    const from = all({
      allOf: [
        {
          anyOf: [
            { zone: "battlefield", controller: "you" },
            { zone: "graveyard", owner: "you", kind: "card" },
          ],
        },
        filter,
      ],
      other: true,
    });
    const exile = (count: Amount | "any", as: string): CostAction => ({
      do: "move",
      what: { ref: "chosen", from, count },
      to: "exile",
      as,
    });
    const materials =
      amount === 0 ? [exile(1, "materials"), exile("any", "more materials")] : [exile(amount, "materials")];
    const effects: Effect[] = [{ do: "move", what: "self", to: "battlefield", transformed: true, controller: "owner" }];
    return [activated(plus(cost, ...materials, EXILE_SELF), { effects }, SORCERY)];
  },
  crew: ({ amount }) => [
    activated(totalPower("crew", amount), {
      effects: [
        {
          do: "apply",
          to: "self",
          changes: [{ change: "add types", types: ["artifact", "creature"] }],
          until: "end of turn",
        },
      ],
    }),
  ],
  saddle: ({ amount }) => [
    activated(
      totalPower("saddle", amount),
      { effects: [{ do: "mark", what: "self", mark: "saddled", untilEndOfTurn: true }] },
      SORCERY,
    ),
  ],
  "level up": ({ cost }) => [activated(cost, { effects: [addCounters("self", 1, "level")] }, SORCERY)],
  outlast: ({ cost }) => [activated({ ...cost, tap: true }, { effects: [addCounters("self", 1)] }, SORCERY)],
  scavenge: ({ cost }) => [
    activated(
      plus(cost, EXILE_SELF),
      {
        targets: [{ objects: CREATURE }],
        effects: [addCounters(TARGET, { amount: "stat", stat: "power", of: "self" })],
      },
      FROM_GRAVEYARD,
    ),
  ],
  encore: ({ cost }) => {
    const copy: Effect[] = [
      { do: "create", token: { token: "copy", of: "self" }, as: "copy" },
      {
        do: "apply",
        to: saved("copy"),
        changes: [{ change: "rule", rule: "must attack", whom: "each" }],
        until: "end of turn",
      },
    ];
    const effects: Effect[] = [
      { do: "for each", of: "each opponent", effects: copy, together: true },
      { do: "apply", to: "put by self", changes: [gain(keyword("haste"))], until: "forever" },
      atNext("end", { do: "sacrifice", what: "put by self" }),
    ];
    return [activated(plus(cost, EXILE_SELF), { effects }, FROM_GRAVEYARD)];
  },
  embalm: ({ cost }) => [mummy(cost, "W")],
  eternalize: ({ cost }) => [mummy(cost, "B", { change: "set stats", power: 4, toughness: 4 })],
  unearth: ({ cost }) => {
    const then: Effect[] = [
      { do: "apply", to: "self", changes: [gain(keyword("haste"))], until: "forever" },
      atNext("end", EXILE_SELF),
      {
        do: "replace",
        replacement: {
          on: { event: "move", object: SELF, from: "battlefield", notTo: "exile" },
          with: [{ mod: "zone", to: "exile" }],
        },
        until: "forever",
      },
    ];
    return [
      activated(
        cost,
        { effects: [{ do: "try", effects: [{ do: "move", what: "self", to: "battlefield" }], then }] },
        FROM_GRAVEYARD,
      ),
    ];
  },
};
