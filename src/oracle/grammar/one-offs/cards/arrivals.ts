/** Single cards that change how they, or other permanents, enter. */

import type { Ability, Filter, Modification } from "../../../../cards/index.ts";
import {
  asItEnters,
  atLeast,
  CREATURE,
  ENTERS,
  one,
  withCounters,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { sum, times } from "../../../terms/amounts.ts";
import { matches } from "../../../terms/conditions.ts";
import { all, anyOf, HISTORIC, not } from "../../../terms/filters.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { countersOn, lastingChange } from "./short-effects.ts";
import {
  anyNumber,
  CREATURE_OR_PLANESWALKER,
  cardsIn,
  howManyOf,
  LAND,
  manaValueAtMost,
  NONLAND,
  pick,
} from "./shorthand.ts";
import { first, howMany, OTHERS_OF_YOURS, replacing, sized } from "./standing.ts";

const entering = (object: Filter, ...mods: readonly Modification[]): Ability =>
  replacing({ event: "move", to: "battlefield", object }, ...mods);
const counterChoice = (...kinds: readonly (readonly string[])[]): Modification => ({
  mod: "either",
  options: kinds.map((some) => some.map((kind) => withCounters(1, kind))),
});
const OTHER_RIDERS: Filter = { controller: "you", other: true, ...anyOf([{ subtypes: ["Vehicle"] }, CREATURE]) };

export const ARRIVAL_CARDS: readonly WrittenOut[] = [
  means("Infinite Reflection", "1xq39ag", {
    kind: "triggered",
    trigger: { on: [ENTERS], while: matches("attached", CREATURE) },
    effects: [
      lastingChange(all({ ...YOUR_CREATURE, noneOf: [{ kind: "token" }, { is: "event host" }] }), "forever", {
        change: "copy",
        of: "event host",
      }),
    ],
  }),
  means(
    "Infinite Reflection",
    "0or4rnn",
    entering({ ...YOUR_CREATURE, ...not({ kind: "token" }) }, { mod: "copy", of: "attached" }),
  ),
  means(
    "Denry Klin, Editor in Chief",
    "0ehwoxo",
    asItEnters([counterChoice(["+1/+1"], ["first strike"], ["vigilance"])]),
  ),
  does("Denry Klin, Editor in Chief", "11lk3p5", [{ do: "copy counters", from: "self", on: "event object" }]),
  means(
    "Grimdancer",
    "13jzxgs",
    asItEnters([counterChoice(["menace", "deathtouch"], ["menace", "lifelink"], ["deathtouch", "lifelink"])]),
  ),
  means(
    "Thunderous Velocipede",
    "19dlsgi",
    entering(
      OTHER_RIDERS,
      withCounters({ amount: "if", condition: matches("event object", manaValueAtMost(4)), then: 1, otherwise: 3 }),
    ),
  ),
  means(
    "Apocalypse Hydra",
    "1oj61t4",
    asItEnters([withCounters({ amount: "if", condition: atLeast("X", 5), then: times(2, "X"), otherwise: "X" })]),
  ),
  means("Bloodspore Thrinax", "17h89gr", entering(OTHERS_OF_YOURS, withCounters(countersOn("self", "+1/+1")))),
  means(
    "Ulasht, the Hate Seed",
    "11i0pbz",
    asItEnters([
      withCounters(sum(howMany({ ...OTHERS_OF_YOURS, colors: ["R"] }), howMany({ ...OTHERS_OF_YOURS, colors: ["G"] }))),
    ]),
  ),
  means(
    "Cryptborn Horror",
    "139cs3n",
    asItEnters([withCounters({ amount: "history", of: { event: "lose life", player: "each opponent" }, total: true })]),
  ),
  means(
    "Thought Sponge",
    "0slmb06",
    asItEnters([
      withCounters({
        amount: "greatest for one",
        of: "each opponent",
        value: { amount: "history", of: { event: "draw", player: "each" } },
      }),
    ]),
  ),
  means(
    "Kalain, Reclusive Painter",
    "1kru45q",
    entering(
      OTHERS_OF_YOURS,
      withCounters({ amount: "mana spent", on: "event object", from: { subtypes: ["Treasure"] } }),
    ),
  ),
  means(
    "Devouring Hellion",
    "19roq1p",
    asItEnters([
      first({ do: "sacrifice", what: anyNumber(all({ ...CREATURE_OR_PLANESWALKER, controller: "you" })), as: "eaten" }),
      withCounters(times(2, howManyOf("eaten"))),
    ]),
  ),
  means(
    "Rescuer Sphinx",
    "164s2qs",
    asItEnters([
      {
        mod: "pay",
        cost: {
          actions: [{ do: "move", what: one({ ...NONLAND, kind: "permanent", controller: "you" }), to: "hand" }],
        },
        then: [withCounters(1)],
      },
    ]),
  ),
  means(
    "Ulamog's Despoiler",
    "072h0x4",
    asItEnters([
      {
        mod: "pay",
        cost: { actions: [{ do: "move", what: pick(all(cardsIn("exile", "each opponent")), 2), to: "graveyard" }] },
        then: [withCounters(4)],
      },
    ]),
  ),
  means(
    "Multiversal Passage",
    "12ww4pa",
    asItEnters([
      first({ do: "choose", choice: "basic land type" }),
      { mod: "pay", cost: { actions: [{ do: "pay life", amount: 2 }] }, otherwise: [{ mod: "tapped" }] },
    ]),
  ),
  means(
    "Sheltered Valley",
    "0uacalu",
    asItEnters([
      first({
        do: "sacrifice",
        what: all({ kind: "permanent", name: "Sheltered Valley", controller: "you", other: true }),
      }),
    ]),
  ),
  means(
    "Uphill Battle",
    "18dow94",
    entering({ ...CREATURE, castBy: "each opponent" }, { mod: "tapped" }),
    replacing(
      { event: "move", to: "battlefield", how: "play", player: "each opponent", object: CREATURE },
      { mod: "tapped" },
    ),
  ),
  means(
    "Displaced Dinosaurs",
    "1yeqj92",
    entering(
      { ...HISTORIC, controller: "you" },
      { mod: "changed", changes: [{ change: "add types", types: ["creature"], subtypes: ["Dinosaur"] }, sized(7)] },
    ),
  ),
  means("Land Equilibrium", "0rh7cak", {
    ...replacing(
      { event: "move", to: "battlefield", object: LAND, player: "each opponent" },
      { mod: "then", effects: [{ do: "sacrifice", who: "event player", what: one(LAND) }] },
    ),
    if: atLeast(howMany({ ...LAND, controller: "event player" }), howMany({ ...LAND, controller: "you" })),
  }),
];
