/** Single cards that exile, return or cast cards in graveyards. */

import type { Ability, Chosen, Effect, Filter, Ref } from "../../../../cards/index.ts";
import { PERMANENT_TYPES } from "../../../../cards/index.ts";
import {
  asItEnters,
  atLeast,
  atNext,
  CREATURE,
  count,
  creatureToken,
  EXILE_SELF,
  gain,
  keyword,
  selfIs,
  TARGET,
  withCounters,
} from "../../../../cards/keywords/shorthand.ts";
import { negated, YOUR_TURN } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { AN_OPPONENT, saved } from "../../../terms/references.ts";
import { always } from "../../abilities/static.ts";
import { inPiles } from "../../verbs/dividing.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  allOf,
  cardsIn,
  exists,
  NONLAND,
  onlyIf,
  pick,
  put,
  SECOND_TARGET,
  select,
  statOf,
  unmoved,
} from "./shorthand.ts";

const YOURS = cardsIn("graveyard", "you");
const YOUR_DEAD = cardsIn("graveyard", "you", CREATURE);
const ANY_DEAD = cardsIn("graveyard", undefined, CREATURE);
const KICKED = selfIs({ paid: "kicker" });
const AN_OPPONENT_IS_PICKED = select(AN_OPPONENT, "opponent");

/** You pick in the graveyard of each of these players. */
function fromEach(players: Ref, filter: Filter, size: number, more: Partial<Chosen> = {}): Effect {
  return select(pick(all(cardsIn("graveyard", "actor", filter)), size, { by: "you", ...more }), "picked", players);
}

function castOnceInYourTurn(cards: Filter, spell: Filter): Ability {
  return { ...always(all(cards), { rule: "may play", spell, oncePerTurn: true }), if: YOUR_TURN };
}

export const GRAVEYARD_CARDS: readonly WrittenOut[] = [
  means(
    "Raul, Trouble Shooter",
    "1yn0iti",
    castOnceInYourTurn({ ...YOURS, history: { event: "move", how: "mill" } }, NONLAND),
  ),
  means(
    "Arcade Gannon",
    "15ex45t",
    castOnceInYourTurn(YOURS, {
      anyOf: [{ types: ["artifact"] }, { subtypes: ["Human"] }],
      compare: [{ stat: "mana value", op: "<=", to: { amount: "counters", counter: "quest", on: "self" } }],
    }),
  ),
  means(
    "The Mimeoplasm",
    "06vu8xx",
    asItEnters(
      [
        {
          mod: "first",
          effects: [
            put(pick(all(ANY_DEAD), 2), "exile", { as: "exiled" }),
            select(pick(all({ is: saved("exiled"), zone: "exile" })), "original"),
          ],
        },
        { mod: "copy", of: saved("original") },
        withCounters(statOf("power", all({ is: saved("exiled"), zone: "exile", ...not({ is: saved("original") }) }))),
      ],
      { optional: true, if: atLeast(count(all(ANY_DEAD)), 2) },
    ),
  ),
  does(
    "Waste Management",
    "0jui1al",
    [
      put(allOf(TARGET, all(cardsIn("graveyard", SECOND_TARGET))), "exile", { as: "exiled" }),
      {
        do: "create",
        token: creatureToken(2, ["B"], ["Rogue"]),
        count: count(all({ ...CREATURE, is: saved("exiled") })),
      },
    ],
    { objects: cardsIn("graveyard"), count: 2, min: 0, group: "same owner", if: negated(KICKED) },
    { players: "each player", if: KICKED },
  ),
  does("Espers to Magicite", "08ftwb8", [
    put(all(cardsIn("graveyard", "each opponent")), "exile", { as: "exiled" }),
    {
      do: "reflexive",
      body: {
        targets: [{ objects: cardsIn("exile", undefined, { ...CREATURE, is: unmoved("exiled") }), min: 0 }],
        effects: [
          {
            do: "create",
            token: { token: "copy", of: TARGET, except: [{ change: "set types", types: ["artifact"] }] },
          },
        ],
      },
    },
  ]),
  does("The Three Seasons", "1wz9a9d", [
    fromEach("each player", {}, 3),
    put(saved("picked"), "library", { randomOrder: true }),
    { do: "shuffle", who: { ref: "owner", of: saved("picked") } },
  ]),
  does(
    "Once and Future",
    "0gjin5a",
    [
      onlyIf(
        atLeast({ amount: "mana spent", color: "G" }, 3),
        [put(allOf(TARGET, SECOND_TARGET), "hand")],
        [put(TARGET, "hand"), put(SECOND_TARGET, "library")],
      ),
      EXILE_SELF,
    ],
    { objects: YOURS },
    { objects: YOURS, min: 0, distinct: true },
  ),
  does(
    "Deliver Unto Evil",
    "1ijpx3d",
    [
      onlyIf(
        exists(all({ types: ["planeswalker"], subtypes: ["Bolas"], controller: "you" })),
        [put(TARGET, "hand")],
        [
          AN_OPPONENT_IS_PICKED,
          select(pick(TARGET, 2), "left", saved("opponent")),
          put(all({ is: TARGET, ...not({ is: saved("left") }) }), "hand"),
        ],
      ),
      EXILE_SELF,
    ],
    { objects: YOURS, count: 4, min: 0 },
  ),
  does(
    "Wake to Slaughter",
    "0k95m65",
    [
      AN_OPPONENT_IS_PICKED,
      select(pick(TARGET), "one", saved("opponent")),
      put(saved("one"), "hand"),
      put(all({ is: TARGET, zone: "graveyard" }), "battlefield", { as: "other" }),
      { do: "apply", to: saved("other"), changes: [gain(keyword("haste"))], until: "forever" },
      atNext("end", put(saved("other"), "exile")),
    ],
    { objects: YOUR_DEAD, count: 2, min: 0 },
  ),
  does(
    "Thwart the Grave",
    "1deq5wc",
    [put(allOf(TARGET, SECOND_TARGET), "battlefield")],
    { objects: YOUR_DEAD },
    {
      objects: {
        ...YOUR_DEAD,
        ...anyOf(["Cleric", "Rogue", "Warrior", "Wizard"].map((role) => ({ subtypes: [role] }))),
      },
      min: 0,
    },
  ),
  does(
    "Sheoldred's Restoration",
    "009im81",
    [
      put(TARGET, "battlefield"),
      onlyIf(
        KICKED,
        [{ do: "gain life", amount: statOf("mana value", TARGET) }],
        [{ do: "lose life", amount: statOf("mana value", TARGET) }],
      ),
      EXILE_SELF,
    ],
    { objects: YOUR_DEAD },
  ),
  does("King Narfi's Betrayal", "1lgarb2", [
    { do: "mill", who: "each player", count: 4 },
    fromEach("each player", anyOf([CREATURE, { types: ["planeswalker"] }]), 1, { upTo: true }),
    put(saved("picked"), "exile"),
  ]),
  does("Ghouls' Night Out", "1o0jiqe", [
    fromEach("each player", CREATURE, 1),
    put(saved("picked"), "battlefield", { as: "risen" }),
    {
      do: "apply",
      to: saved("risen"),
      changes: [
        { change: "add types", subtypes: ["Zombie"] },
        { change: "add colors", colors: ["B"] },
      ],
      until: "forever",
    },
    { do: "apply", to: saved("risen"), changes: [gain(keyword("decayed"))], until: "forever" },
  ]),
  does(
    "Boneyard Parley",
    "11o14u2",
    [
      put(TARGET, "exile", { as: "exiled" }),
      ...inPiles({ name: "pile" }, AN_OPPONENT, unmoved("exiled"), "you", (taken, left) => [
        put(taken, "battlefield"),
        put(left, "graveyard"),
      ]).value,
    ],
    { objects: ANY_DEAD, count: 5, min: 0 },
  ),
  does("Tasigur, the Golden Fang", "1op45jd", [
    { do: "mill", count: 2 },
    AN_OPPONENT_IS_PICKED,
    put(pick(all({ ...YOURS, ...NONLAND }), 1, { by: saved("opponent") }), "hand"),
  ]),
  does("Flotsam // Jetsam", "14xujde", [
    { do: "mill", who: "each opponent", count: 3 },
    fromEach("each opponent", {}, 1, { upTo: true }),
    { do: "cast", what: saved("picked"), cost: {}, exileAfter: "graveyard" },
  ]),
  does("Lich's Mastery", "0vps4g9", [
    put(
      pick(
        allOf(all({ kind: "permanent", controller: "you" }), all(cardsIn("hand", "you")), all(YOURS)),
        "event amount",
      ),
      "exile",
    ),
  ]),
  does("Creeping Renaissance", "02kx0n0", [
    { do: "choose", choice: "card type", among: PERMANENT_TYPES },
    put(all({ ...YOURS, chosen: "card type" }), "hand"),
  ]),
];
