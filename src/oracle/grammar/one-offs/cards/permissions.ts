/** Single cards that let other cards be played from exile, a graveyard or a library. */

import type { Amount, Effect, Filter } from "../../../../cards/index.ts";
import {
  activated,
  CREATURE,
  count,
  DRAW,
  HITS_PLAYER,
  keyword,
  may,
  selfIs,
  TARGET,
  withCounters,
} from "../../../../cards/keywords/shorthand.ts";
import { FORAGING } from "../../../../cards/keywords/written-actions.ts";
import { matches } from "../../../terms/conditions.ts";
import type { Doing } from "../../../terms/effects.ts";
import { all, PERMANENT_TYPED } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import { always } from "../../abilities/static.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  cardsIn,
  castFree,
  INSTANT_OR_SORCERY,
  NONLAND,
  onlyIf,
  pick,
  put,
  ruleFor,
  statOf,
  topOf,
  unmoved,
  upTo,
} from "./shorthand.ts";

const SEEN = saved("seen");
const REVEAL_TOP: Effect = { do: "reveal", what: topOf("you"), as: "seen" };
const FINALITY = [withCounters(1, "finality")];

function castFreeOrElse(spell: Filter, ...otherwise: Effect[]): Effect {
  return { do: "try", effects: [castFree(SEEN, { spell })], otherwise };
}

const cheaperThan = (to: Amount): Filter => ({ compare: [{ stat: "mana value", op: "<", to }] });
const COPY_SEEN: Doing<"copy"> = { do: "copy", what: SEEN, as: "copies" };

export const PERMISSION_CARDS: readonly WrittenOut[] = [
  does("Yennett, Cryptic Sovereign", "0o1ydkx", [
    REVEAL_TOP,
    onlyIf(
      matches(SEEN, { status: ["odd mana value"] }),
      [castFreeOrElse({ status: ["odd mana value"] }, DRAW)],
      [DRAW],
    ),
  ]),
  does("Rashmi, Eternities Crafter", "0fq1wwf", [
    REVEAL_TOP,
    castFreeOrElse(cheaperThan(statOf("mana value", "event object")), put(SEEN, "hand")),
  ]),
  does(
    "Rashmi and Ragavan",
    "12239ec",
    [
      put(topOf(TARGET), "exile", { as: "seen" }),
      { do: "create", token: { token: "predefined", name: "Treasure" } },
      castFreeOrElse(
        cheaperThan(count(all({ types: ["artifact"], controller: "you" }))),
        ruleFor(SEEN, { rule: "may play", spell: NONLAND }),
      ),
    ],
    { players: "each opponent" },
  ),
  does("Locke, Treasure Hunter", "18ivhic", [
    { do: "mill", who: "each player", count: 1, as: "seen" },
    onlyIf(matches(SEEN, { types: ["land"] }), [{ do: "create", token: { token: "predefined", name: "Treasure" } }]),
    ruleFor(SEEN, { rule: "may play", spell: NONLAND, single: true }),
  ]),
  means(
    "Locke, Treasure Hunter",
    "1x0wcu5",
    always("self", {
      rule: "can't be blocked",
      by: { compare: [{ stat: "power", op: ">", to: statOf("power", "self") }] },
    }),
  ),
  does("Idol of Endurance", "1nl9pi9", [
    ruleFor("exiled with self", { rule: "may play", spell: CREATURE, cost: {}, single: true }),
  ]),
  {
    card: "Lobelia, Defender of Bag End",
    hash: "1gqzs2e",
    body: {
      effects: [],
      modes: {
        min: 1,
        max: 1,
        options: [
          { effects: [ruleFor("exiled with self", { rule: "may play", cost: {}, single: true })] },
          {
            effects: [
              { do: "lose life", who: "each opponent", amount: 2 },
              { do: "gain life", amount: 2 },
            ],
          },
        ],
      },
    },
  },
  does("Breeches, Brazen Plunderer", "1yirvoj", [
    put(topOf("event player"), "exile", { as: "seen" }),
    ruleFor(SEEN, { rule: "may play", anyMana: "color" }),
  ]),
  does("Rogue Class", "1r4ag33", [
    put(topOf("event player"), "exile", { faceDown: true, as: "seen" }),
    ruleFor(SEEN, { rule: "may be looked at" }, "forever"),
  ]),
  means("Rogue Class", "04sz3ob", always("exiled with self", { rule: "may play", anyMana: "color" })),
  means(
    "Falco Spara, Pactweaver",
    "0pvnt9t",
    always(topOf("you"), {
      rule: "may play",
      spell: NONLAND,
      extra: {
        actions: [
          { do: "remove counters", on: pick(all({ ...CREATURE, controller: "you", counter: "any" })), amount: 1 },
        ],
      },
    }),
  ),
  does("Osteomancer Adept", "1f4y86q", [
    ruleFor(all(cardsIn("graveyard", "you")), {
      rule: "may play",
      spell: CREATURE,
      extra: { oneOf: FORAGING.map((way) => ({ actions: [way] })) },
      entersWith: FINALITY,
    }),
  ]),
  means(
    "Intrepid Paleontologist",
    "1k4m2d9",
    always(all({ is: "exiled with self", owner: "you" }), {
      rule: "may play",
      spell: { ...CREATURE, subtypes: ["Dinosaur"] },
      entersWith: FINALITY,
    }),
  ),
  does(
    "Jorn, God of Winter // Kaldring, the Rimestaff",
    "10xgf47",
    [ruleFor(TARGET, { rule: "may play", entersWith: [{ mod: "tapped" }] })],
    { objects: cardsIn("graveyard", "you", { supertypes: ["snow"], ...PERMANENT_TYPED }) },
  ),
  does("Durnan of the Yawning Portal", "1j14qkv", [
    { do: "look", what: topOf("you", 4), as: "seen" },
    may(put(pick(all({ ...CREATURE, is: SEEN })), "exile", { as: "exiled" })),
    put(unmoved("seen"), "library", { position: "bottom" }),
    ruleFor(saved("exiled"), { rule: "may play", spell: NONLAND, grants: [keyword("undaunted")] }, "forever"),
  ]),
  means("Skyway Robber", "05jptjr", {
    kind: "triggered",
    trigger: { on: [HITS_PLAYER], while: selfIs({ paid: "escape" }) },
    effects: [
      castFree(upTo(1, "exiled with self"), { spell: { anyOf: [{ types: ["artifact"] }, INSTANT_OR_SORCERY] } }),
    ],
  }),
  means(
    "Wizard's Spellbook",
    "0sdokfq",
    activated(
      { tap: true },
      {
        targets: [{ objects: cardsIn("graveyard", undefined, INSTANT_OR_SORCERY) }],
        effects: [
          put(TARGET, "exile", { as: "seen" }),
          {
            do: "roll",
            sides: 20,
            table: [
              { from: 1, to: 9, effects: [COPY_SEEN, { do: "cast", what: saved("copies") }] },
              { from: 10, to: 19, effects: [COPY_SEEN, { do: "cast", what: saved("copies"), cost: { mana: "{1}" } }] },
              { from: 20, to: 20, effects: [{ ...COPY_SEEN, what: "exiled with self" }, castFree(saved("copies"))] },
            ],
          },
        ],
      },
      { timing: "sorcery" },
    ),
  ),
  does(
    "Quintorius, Loremaster",
    "1py4fq3",
    [
      ruleFor(TARGET, {
        rule: "may play",
        spell: NONLAND,
        cost: {},
        grants: [
          {
            kind: "replacement",
            zone: "stack",
            on: { event: "move", object: { is: "self" }, from: "stack", to: "graveyard" },
            with: [{ mod: "zone", to: "library", position: "bottom" }],
          },
        ],
      }),
    ],
    { objects: { is: "exiled with self", zone: "exile" } },
  ),
];
