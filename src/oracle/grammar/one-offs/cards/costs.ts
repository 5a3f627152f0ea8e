/** Single cards that change what may be cast or activated, or what it costs. */

import type { Ability, Amount, Condition, Filter, Ref } from "../../../../cards/index.ts";
import { ZONES } from "../../../../cards/index.ts";
import {
  asItEnters,
  atLeast,
  CREATURE,
  count,
  keyword,
  one,
  onSelf,
  selfIs,
  TARGET,
  withCounters,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { happened, negated, YOUR_TURN } from "../../../terms/conditions.ts";
import { all, anyOf } from "../../../terms/filters.ts";
import { always } from "../../abilities/static.ts";
import { rule } from "../../changes/subject.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { inHand, playersWhere } from "./short-effects.ts";
import { controllerOf, exists, howManyOf, INSTANT_OR_SORCERY, inGraveyard, NONLAND, onlyIf } from "./shorthand.ts";

const yourSpells = (filter: Filter): Ref => all({ ...filter, kind: "spell", controller: "you" });

function whileCast(mana: string, more: { readonly times?: Amount }, condition?: Condition): Ability {
  return onSelf([rule({ rule: "costs less", mana, ...more })], { zone: "stack", if: condition });
}

export const COST_CARDS: readonly WrittenOut[] = [
  means(
    "Fires of Invention",
    "09wc7g2",
    { ...always(yourSpells({}), { rule: "can't be cast" }), if: negated(YOUR_TURN) },
    always("you", { rule: "spell limit", count: 2 }),
  ),
  does("Tamiyo, Field Researcher", "1uyn6z5", [
    { do: "draw", count: 3 },
    {
      do: "emblem",
      abilities: [always(yourSpells({ castFrom: "hand", owner: "you" }), { rule: "alternative cost", cost: {} })],
    },
  ]),
  means(
    "Hearth Elemental // Stoke Genius",
    "1nhi443",
    whileCast("{1}", {
      times: count(all(inGraveyard("you", anyOf([INSTANT_OR_SORCERY, { status: ["has an Adventure"] }])))),
    }),
  ),
  means(
    "Lullmage's Domination",
    "0bxy7m5",
    whileCast(
      "{3}",
      {},
      {
        test: "some",
        of: controllerOf({ ref: "targets", of: "self" }),
        condition: atLeast(count(all(inGraveyard("each"))), 8),
      },
    ),
  ),
  means(
    "Battlefield Thaumaturge",
    "11xigp3",
    always(yourSpells(INSTANT_OR_SORCERY), {
      rule: "costs less",
      mana: "{1}",
      times: count(all({ ...CREATURE, kind: "permanent", is: { ref: "targets", of: "affected" } })),
    }),
  ),
  means(
    "Extus, Oriq Overlord // Awaken the Blood Avatar",
    "1yorcyp",
    {
      kind: "extra cost",
      optional: "additional",
      repeatable: true,
      cost: { actions: [{ do: "sacrifice", what: one(YOUR_CREATURE) }] },
    },
    whileCast("{2}", { times: { amount: "times paid", name: "additional" } }),
  ),
  means("Asmoranomardicadaistinaculdacar", "0l91cbi", {
    kind: "cast option",
    name: "alternative cost",
    cost: { mana: "{B/R}" },
    if: happened({ event: "move", how: "discard", player: "you" }),
  }),
  means(
    "Hundred-Battle Veteran",
    "0dkr41m",
    { kind: "cast option", name: "from graveyard", from: "graveyard" },
    asItEnters([withCounters(1, "finality")], { if: selfIs({ paid: "from graveyard" }) }),
  ),
  does(
    "Mutated Cultist",
    "131shd8",
    [
      { do: "remove counters", on: TARGET, amount: "all", as: "removed" },
      {
        do: "apply",
        to: yourSpells({}),
        changes: [rule({ rule: "costs less", mana: "{1}", times: howManyOf("removed") })],
        until: "end of turn",
        next: true,
      },
    ],
    { objects: { kind: "permanent" }, players: "each opponent", min: 0 },
  ),
  means(
    "Angelic Arbiter",
    "0fxhddb",
    always(
      all({ ...CREATURE, controller: playersWhere("each opponent", happened({ event: "cast", player: "each" })) }),
      { rule: "can't attack" },
    ),
  ),
  means(
    "Angelic Arbiter",
    "00gy2m8",
    always(
      all({ kind: "spell", controller: playersWhere("each opponent", happened({ event: "attack", by: "each" })) }),
      { rule: "can't be cast" },
    ),
  ),
  means(
    "Overwhelming Splendor",
    "186skcg",
    always(all({ zone: ZONES, controller: "attached" }), {
      rule: "can't activate",
      exceptMana: true,
      exceptLoyalty: true,
    }),
  ),
  means(
    "Bladehold War-Whip",
    "0to1j19",
    always(all({ subtypes: ["Equipment"], other: true }), {
      rule: "ability cost",
      amount: -1,
      name: "equip",
      by: "you",
    }),
  ),
  means(
    "Nicol Bolas, Dragon-God",
    "03jwm4u",
    onSelf([{ change: "borrow abilities", of: all({ types: ["planeswalker"], other: true }), except: "nonloyalty" }]),
  ),
  means("Razorfield Ripper", "07g8gp6", {
    ...keyword("reconfigure"),
    cost: {
      oneOf: [{ mana: "{2}" }, { actions: [{ do: "remove counters", on: "you", counter: "energy", amount: 3 }] }],
    },
  }),
  means(
    "Alhammarret, High Arbiter",
    "1voei24",
    asItEnters([
      {
        mod: "first",
        effects: [
          { do: "reveal", who: "each opponent", what: inHand("actor") },
          onlyIf(exists(inHand("each opponent", NONLAND)), [
            {
              do: "choose",
              choice: "name",
              names: { shares: { quality: "name", with: inHand("each opponent", NONLAND) } },
            },
          ]),
        ],
      },
    ]),
  ),
];
