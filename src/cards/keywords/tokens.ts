/** The tokens that the rules define (111.10). */

import type { Ability } from "../ability.ts";
import type { Change } from "../continuous.ts";
import type { Cost } from "../cost.ts";
import type { CardDefinition, FaceDefinition, PredefinedToken } from "../definition.ts";
import type { Effect } from "../effect.ts";
import type { Amount } from "../selection.ts";
import {
  ATTACKS,
  activated,
  addCounters,
  all,
  BLANK_FACE,
  CREATURE,
  count,
  DIES,
  DRAW,
  gain,
  keyword,
  one,
  plus,
  SACRIFICE_SELF,
  saved,
  selfIs,
  TARGET,
  when,
  YOUR_CREATURE,
} from "./shorthand.ts";

const ANY_COLOR: Effect = { do: "add mana", mana: { mana: "any color" } };
const SCRY: Effect = { do: "action", action: "scry", amount: 1 };
const SORCERY = { timing: "sorcery" } as const;

const spent = (cost: Cost, ...effects: Effect[]): Ability => activated(plus(cost, SACRIFICE_SELF), { effects });
const bonus = (size: Amount): Change => ({ change: "boost", power: size, toughness: size });

function artifact(subtype: string, ability: Ability): FaceDefinition {
  return { ...BLANK_FACE, name: `${subtype} Token`, types: ["artifact"], subtypes: [subtype], abilities: [ability] };
}

function role(name: string, changes: Change[], ...more: Ability[]): FaceDefinition {
  const abilities: Ability[] = [
    { ...keyword("enchant"), filter: CREATURE },
    { kind: "static", affects: "attached", changes },
    ...more,
  ];
  return { ...BLANK_FACE, name, types: ["enchantment"], subtypes: ["Aura", "Role"], abilities };
}

const POWERS_ARTIFACTS = activated(
  { tap: true },
  {
    effects: [
      {
        do: "add mana",
        mana: { mana: "listed", options: [["C"]] },
        only: { spells: { types: ["artifact"] }, abilities: {}, other: true },
      },
    ],
  },
);

const FACES: Readonly<Record<PredefinedToken, FaceDefinition>> = {
  Treasure: artifact("Treasure", spent({ tap: true }, ANY_COLOR)),
  Gold: artifact("Gold", spent({}, ANY_COLOR)),
  Food: artifact("Food", spent({ mana: "{2}", tap: true }, { do: "gain life", amount: 3 })),
  Clue: artifact("Clue", spent({ mana: "{2}" }, DRAW)),
  Blood: artifact(
    "Blood",
    spent({ mana: "{1}", tap: true, actions: [{ do: "discard", what: one({ zone: "hand" }) }] }, DRAW),
  ),
  Shard: { ...artifact("Shard", spent({ mana: "{2}" }, SCRY, DRAW)), types: ["enchantment"] },
  Powerstone: artifact("Powerstone", POWERS_ARTIFACTS),
  Vibranium: { ...artifact("Vibranium", POWERS_ARTIFACTS), abilities: [keyword("indestructible"), POWERS_ARTIFACTS] },
  Heartwood: {
    ...artifact(
      "Heartwood",
      activated({ tap: true }, { effects: [{ do: "add mana", mana: { mana: "listed", options: [["R"], ["G"]] } }] }),
    ),
    colors: ["R", "G"],
  },
  Walker: {
    ...BLANK_FACE,
    name: "Walker",
    colors: ["B"],
    types: ["creature"],
    subtypes: ["Zombie"],
    power: 2,
    toughness: 2,
  },
  Incubator: artifact("Incubator", activated({ mana: "{2}" }, { effects: [{ do: "transform", what: "self" }] })),
  Map: artifact(
    "Map",
    activated(
      plus({ mana: "{1}", tap: true }, SACRIFICE_SELF),
      { targets: [{ objects: YOUR_CREATURE }], effects: [{ do: "action", action: "explore", what: TARGET }] },
      SORCERY,
    ),
  ),
  Junk: artifact(
    "Junk",
    activated(
      plus({ tap: true }, SACRIFICE_SELF),
      {
        effects: [
          { do: "move", what: { ref: "top", count: 1 }, to: "exile", as: "exiled" },
          { do: "apply", to: saved("exiled"), changes: [{ change: "rule", rule: "may play" }], until: "end of turn" },
        ],
      },
      SORCERY,
    ),
  ),
  Lander: artifact(
    "Lander",
    spent(
      { mana: "{2}", tap: true },
      { do: "search", filter: { supertypes: ["basic"], types: ["land"] }, count: 1, as: "found" },
      { do: "move", what: saved("found"), to: "battlefield", tapped: true },
      { do: "shuffle" },
    ),
  ),
  Mutagen: artifact(
    "Mutagen",
    activated(
      plus({ mana: "{1}", tap: true }, SACRIFICE_SELF),
      { targets: [{ objects: CREATURE }], effects: [addCounters(TARGET, 1)] },
      SORCERY,
    ),
  ),
  "Cursed Role": role("Cursed", [{ change: "set stats", power: 1, toughness: 1 }]),
  "Monster Role": role("Monster", [bonus(1), gain(keyword("trample"))]),
  "Royal Role": role("Royal", [bonus(1), gain({ ...keyword("ward"), cost: { mana: "{1}" } })]),
  "Sorcerer Role": role("Sorcerer", [bonus(1), gain(when(ATTACKS, [SCRY]))]),
  "Virtuous Role": role("Virtuous", [bonus(count(all({ types: ["enchantment"], controller: "you" })))]),
  "Wicked Role": role("Wicked", [bonus(1)], when(DIES, [{ do: "lose life", who: "each opponent", amount: 1 }])),
  "Young Hero Role": role("Young Hero", [
    gain(
      when(ATTACKS, [addCounters("self", 1)], { if: selfIs({ compare: [{ stat: "toughness", op: "<=", to: 3 }] }) }),
    ),
  ]),
};

const HATCHED: FaceDefinition = {
  ...BLANK_FACE,
  name: "Phyrexian Token",
  types: ["artifact", "creature"],
  subtypes: ["Phyrexian"],
  power: 0,
  toughness: 0,
};

export function predefinedToken(name: PredefinedToken): CardDefinition {
  const face = FACES[name];
  return name === "Incubator"
    ? { name: face.name, layout: "transform", faces: [face, HATCHED] }
    : { name: face.name, layout: "normal", faces: [face] };
}
