/** Single spells and abilities that create tokens. */

import type { Amount, Color, Effect } from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  atLeast,
  atNext,
  CREATURE,
  count,
  creatureToken,
  keyword,
  SACRIFICE_SELF,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { sum } from "../../../terms/amounts.ts";
import { DIES, negated } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import { does, type WrittenOut } from "../written-out.ts";
import {
  A_CREATURE,
  A_PLAYER,
  ARTIFACT,
  besides,
  destroying,
  diedAmong,
  discarding,
  drawing,
  heldBy,
  losing,
  sizedToken,
} from "./common-steps.ts";
import { copyOf, isAmong, playersWhere } from "./short-effects.ts";
import { exists, gainsUntilEndOfTurn, inGraveyard, onlyIf, put, statOf } from "./shorthand.ts";

const likenessOf = (colors: Color[], type: string): Effect => ({
  do: "create",
  token: sizedToken(colors, [type], statOf("power", TARGET), statOf("toughness", TARGET)),
  as: "token",
});
const SAMURAI = creatureToken(2, ["W"], ["Samurai"], { abilities: [keyword("vigilance")] });

export const SUMMONING_CARDS: readonly WrittenOut[] = [
  does("Ritual of the Returned", "0ywljen", [put(TARGET, "exile"), likenessOf(["B"], "Zombie")], {
    objects: inGraveyard("you", CREATURE),
  }),
  does(
    "Broken Visage",
    "1pvahbf",
    [
      { ...destroying(TARGET), noRegeneration: true },
      likenessOf(["B"], "Spirit"),
      atNext("end", { do: "sacrifice", what: saved("token") }),
    ],
    { objects: { ...CREATURE, status: ["attacking"], ...not(ARTIFACT) } },
  ),
  does(
    "Kalitas, Bloodchief of Ghet",
    "0kofmrt",
    [destroying(TARGET, "gone"), onlyIf(atLeast(diedAmong("gone"), 1), [likenessOf(["B"], "Vampire")])],
    A_CREATURE,
  ),
  does("The Final Days", "0kuj2x4", [
    {
      do: "create",
      tapped: true,
      token: creatureToken(2, ["B"], ["Horror"]),
      count: {
        amount: "if",
        condition: selfIs({ castFrom: "graveyard" }),
        then: count(all(inGraveyard("you", CREATURE))),
        otherwise: 2,
      },
    },
  ]),
  does("Brood Birthing", "1xj1cln", [
    {
      do: "create",
      token: creatureToken(1, [], ["Eldrazi", "Spawn"], {
        power: 0,
        abilities: [
          activated(
            { actions: [SACRIFICE_SELF] },
            { effects: [{ do: "add mana", mana: { mana: "listed", options: [["C"]] } }] },
          ),
        ],
      }),
      count: {
        amount: "if",
        condition: exists(heldBy("you", { subtypes: ["Eldrazi", "Spawn"] })),
        then: 3,
        otherwise: 1,
      },
    },
  ]),
  does("Godsire", "184731b", [{ do: "create", token: creatureToken(8, ["W", "R", "G"], ["Beast"]) }]),
  does("Eiganjo Uprising", "1i6rsjp", [
    { do: "create", token: SAMURAI, count: "X", as: "mine" },
    gainsUntilEndOfTurn(saved("mine"), keyword("menace"), keyword("haste")),
    { do: "create", who: "each opponent", token: SAMURAI, count: sum("X", -1) },
  ]),
  does(
    "Death by Dragons",
    "0ohd0u6",
    [
      {
        do: "create",
        who: playersWhere("each player", negated(isAmong("each", TARGET))),
        token: creatureToken(5, ["R"], ["Dragon"], { abilities: [keyword("flying")] }),
      },
    ],
    A_PLAYER,
  ),
  does("Slime Against Humanity", "0d51h8u", [
    { do: "create", token: creatureToken(0, ["G"], ["Ooze"], { abilities: [keyword("trample")] }), as: "ooze" },
    addCounters(
      saved("ooze"),
      sum(
        2,
        count(
          all({
            kind: "card",
            zone: ["exile", "graveyard"],
            owner: "you",
            ...anyOf([{ subtypes: ["Ooze"] }, { name: "Slime Against Humanity" }]),
          }),
        ),
      ),
    ),
  ]),
  does("Welcome the Dead", "16hln79", [
    drawing(2),
    discarding(1),
    losing(2),
    {
      do: "create",
      tapped: true,
      token: creatureToken(2, ["B"], ["Zombie", "Druid"]),
      count: sum(
        ...(["hand", "library"] as const).map(
          (from): Amount => ({
            amount: "history",
            of: { event: "move", from, to: "graveyard", object: { kind: "card", owner: "you" } },
          }),
        ),
      ),
    },
  ]),
  does("Dalkovan Encampment", "1tvethn", [
    {
      do: "delay",
      trigger: { on: [{ event: "attack", object: YOUR_CREATURE }], batch: 1 },
      until: "end of turn",
      repeats: true,
      body: {
        effects: [
          {
            do: "create",
            token: creatureToken(1, ["R"], ["Warrior"]),
            count: 2,
            tapped: true,
            attacking: true,
            as: "warriors",
          },
          atNext("end", { do: "sacrifice", what: saved("warriors") }),
        ],
      },
    },
  ]),
  does(
    "Abyssal Harvester",
    "16t72uu",
    [
      put(TARGET, "exile"),
      { do: "create", token: copyOf(TARGET, { change: "add types", subtypes: ["Nightmare"] }), as: "newest" },
      put(besides(saved("newest"), { kind: "token", subtypes: ["Nightmare"], controller: "you" }), "exile"),
    ],
    { objects: inGraveyard("each player", { ...CREATURE, status: ["entered this turn"] }) },
  ),
  does("Daretti, Ingenious Iconoclast", "0qa3vaq", [{ do: "create", token: copyOf(TARGET), count: 3 }], {
    objects: anyOf([inGraveyard("each player", ARTIFACT), { ...ARTIFACT, zone: "battlefield" }]),
  }),
  does("Tatsumasa, the Dragon's Fang", "09rsesa", [
    {
      do: "create",
      token: creatureToken(5, ["U"], ["Dragon", "Spirit"], { abilities: [keyword("flying")] }),
      as: "dragon",
    },
    {
      do: "delay",
      trigger: { on: [{ ...DIES, object: { is: saved("dragon") } }] },
      body: { effects: [put("self", "battlefield", { controller: "owner" })] },
    },
  ]),
];
