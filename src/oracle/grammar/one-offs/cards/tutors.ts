/** Single spells and abilities that search a library. */

import type { Amount, Filter, Ref, Zone } from "../../../../cards/index.ts";
import {
  activated,
  atLeast,
  CREATURE,
  count,
  may,
  one,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { sum } from "../../../terms/amounts.ts";
import { compare, DIES, happened, negated } from "../../../terms/conditions.ts";
import { all, merge, not } from "../../../terms/filters.ts";
import { AN_OPPONENT, saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  A_PLAYER,
  AN_OPPONENT_TARGET,
  BASIC_LAND,
  besides,
  drawing,
  EACH_BASIC_TYPE,
  heldBy,
  losing,
  manaValueOf,
  namesakeOf,
  PERMANENT,
  replacingThisTurn,
  revealing,
  shuffling,
} from "./common-steps.ts";
import { inHand, isAmong, playersWhere } from "./short-effects.ts";
import {
  allOf,
  cardsIn,
  controllerOf,
  exiling,
  exists,
  inGraveyard,
  LAND,
  manaValueAtMost,
  NONLAND,
  onlyIf,
  pick,
  put,
  SHUFFLE,
  searchFor,
  select,
  statOf,
  those,
  topOf,
  unmoved,
  upTo,
} from "./shorthand.ts";

const FETCH_TO_HAND: Effects = [revealing(saved("found")), put(saved("found"), "hand"), SHUFFLE];

/** One search for a card of each kind, of which none is found twice. They are saved together as "found". */
function searchForEach(kinds: readonly Filter[], also?: readonly Zone[]): Effects {
  const finds = kinds.map((_, at) => saved(`find ${at}`));
  return [
    ...kinds.map((kind, at) =>
      searchFor(at > 0 ? merge(kind, not({ is: allOf(...finds.slice(0, at)) })) : kind, `find ${at}`, { also }),
    ),
    select(allOf(...finds), "found"),
  ];
}

function fetchBasics(most: Amount): Effects {
  return [
    searchFor(BASIC_LAND, "found", { count: most, upTo: true }),
    put(saved("found"), "battlefield", { tapped: true }),
    SHUFFLE,
  ];
}

const TWO_LANDS_AHEAD: Ref = playersWhere(
  "each player",
  atLeast(count(heldBy("each", LAND)), sum(count(heldBy("you", LAND)), 2)),
);

export const TUTOR_CARDS: readonly WrittenOut[] = [
  does("Nissa's Encouragement", "1n2xigh", [
    ...searchForEach(
      [{ name: "Forest" }, { name: "Brambleweft Behemoth" }, { name: "Nissa, Genesis Mage" }],
      ["graveyard"],
    ),
    ...FETCH_TO_HAND,
  ]),
  does("Journey for the Elixir", "0ou67w9", [
    ...searchForEach([BASIC_LAND, { name: "Jiang Yanggu" }], ["graveyard"]),
    ...FETCH_TO_HAND,
  ]),
  does("Gaea's Balance", "068qcz9", [
    ...searchForEach(EACH_BASIC_TYPE.map((type) => ({ ...LAND, ...type }))),
    put(saved("found"), "battlefield"),
    SHUFFLE,
  ]),
  does("Firemind's Foresight", "0xeujr7", [
    ...searchForEach([3, 2, 1].map((size) => ({ types: ["instant"], ...manaValueOf(size) }))),
    ...FETCH_TO_HAND,
  ]),
  does(
    "Tithe",
    "10f9wg0",
    [
      searchFor({ subtypes: ["Plains"] }, "found", {
        count: {
          amount: "if",
          condition: compare(count(heldBy(TARGET, LAND)), ">", count(heldBy("you", LAND))),
          then: 2,
          otherwise: 1,
        },
      }),
      ...FETCH_TO_HAND,
    ],
    AN_OPPONENT_TARGET,
  ),
  does("Boundless Realms", "1ur3xie", fetchBasics(count(heldBy("you", LAND)))),
  does("Jaheira's Respite", "1y9ijp5", [
    ...fetchBasics(count(all({ ...CREATURE, attacking: "you" }))),
    replacingThisTurn({ event: "damage", combat: true }, { mod: "prevent" }),
  ]),
  does("Surveyor's Scope", "0xje4el", [
    searchFor(BASIC_LAND, "found", { count: count(TWO_LANDS_AHEAD), upTo: true }),
    put(saved("found"), "battlefield"),
    SHUFFLE,
  ]),
  means(
    "Isolated Watchtower",
    "1s34sbg",
    activated(
      { mana: "{2}", tap: true },
      {
        effects: [
          { do: "action", action: "scry", amount: 1 },
          may(revealing(topOf("you"), "seen"), put(those("seen", BASIC_LAND), "battlefield", { tapped: true })),
        ],
      },
      { if: isAmong("each opponent", TWO_LANDS_AHEAD) },
    ),
  ),
  does("Infernal Tutor", "102umlg", [
    revealing(pick(inHand("you")), "shown"),
    onlyIf(
      exists(inHand("you")),
      [searchFor(namesakeOf(saved("shown")), "found"), ...FETCH_TO_HAND],
      [searchFor({}, "any"), put(saved("any"), "hand"), SHUFFLE],
    ),
  ]),
  does("From Father to Son", "0uzcd8q", [
    searchFor({ subtypes: ["Vehicle"] }, "found"),
    revealing(saved("found")),
    onlyIf(selfIs({ castFrom: "graveyard" }), [put(saved("found"), "battlefield")], [put(saved("found"), "hand")]),
    SHUFFLE,
  ]),
  does("Caravan Vigil", "1ofkm3w", [
    searchFor(BASIC_LAND, "found"),
    revealing(saved("found")),
    onlyIf(happened({ ...DIES, object: CREATURE }), [may(put(saved("found"), "battlefield"))]),
    put(unmoved("found"), "hand"),
    SHUFFLE,
  ]),
  does("Long-Term Plans", "0waqjjz", [
    searchFor({}, "found"),
    SHUFFLE,
    put(saved("found"), "library", { position: 3 }),
  ]),
  does("Doomsday", "1qgnrbd", [
    searchFor({}, "found", { count: 5, also: ["graveyard"] }),
    put(besides(saved("found"), { kind: "card", zone: ["library", "graveyard"], owner: "you" }), "exile"),
    put(saved("found"), "library"),
    losing({ amount: "half", of: statOf("life", "you"), round: "up" }),
  ]),
  does("Uncage the Menagerie", "061iek9", [
    searchFor({ ...CREATURE, ...manaValueOf("X") }, "found", { count: "X", upTo: true, differing: "name" }),
    ...FETCH_TO_HAND,
  ]),
  does("Ecological Appreciation", "1wgg468", [
    searchFor({ ...CREATURE, ...manaValueAtMost("X") }, "found", {
      count: 4,
      upTo: true,
      differing: "name",
      also: ["graveyard"],
    }),
    revealing(saved("found")),
    select(AN_OPPONENT, "judge"),
    select(pick(saved("found"), 2), "refused", saved("judge")),
    select(besides(saved("refused"), { is: saved("found") }), "allowed"),
    put(saved("refused"), "library"),
    SHUFFLE,
    put(saved("allowed"), "battlefield"),
    put("self", "exile"),
  ]),
  does("Signal the Clans", "0qgd4t0", [
    searchFor(CREATURE, "found", { count: 3 }),
    revealing(saved("found")),
    onlyIf(atLeast({ amount: "distinct", quality: "name", among: saved("found") }, 3), [
      put(pick(saved("found"), 1, { random: true }), "hand"),
    ]),
    SHUFFLE,
  ]),
  does("Distant Memories", "05f092m", [
    searchFor({}, "found"),
    exiling(saved("found"), "gone"),
    SHUFFLE,
    { do: "may", who: "each opponent", effects: [put(unmoved("gone"), "hand")], as: "givers" },
    onlyIf(negated(exists(saved("givers"))), [drawing(3)]),
  ]),
  does("Guided Passage", "0mqfm6r", [
    revealing(all(cardsIn("library", "you"))),
    select(AN_OPPONENT, "guide"),
    select(pick(all(cardsIn("library", "you", CREATURE))), "creature", saved("guide")),
    select(pick(besides(saved("creature"), cardsIn("library", "you", LAND))), "land", saved("guide")),
    select(pick(all(cardsIn("library", "you", { noneOf: [CREATURE, LAND] }))), "other", saved("guide")),
    put(allOf(saved("creature"), saved("land"), saved("other")), "hand"),
    SHUFFLE,
  ]),
  does(
    "Mimeofacture",
    "0nl7t5x",
    [
      searchFor(namesakeOf(TARGET), "found", { of: controllerOf(TARGET) }),
      put(saved("found"), "battlefield"),
      shuffling(controllerOf(TARGET)),
    ],
    { objects: { ...PERMANENT, controller: "each opponent" } },
  ),
  does(
    "Haunting Echoes",
    "1n37hve",
    [
      exiling(all(inGraveyard(TARGET, not(BASIC_LAND))), "gone"),
      onlyIf(exists(saved("gone")), [
        searchFor(namesakeOf(saved("gone")), "found", { of: TARGET, count: "any" }),
        put(saved("found"), "exile"),
      ]),
      shuffling(TARGET),
    ],
    A_PLAYER,
  ),
  does(
    "Reap Intellect",
    "0qjxmnw",
    [
      revealing(inHand(TARGET), undefined, TARGET),
      exiling(upTo("X", inHand(TARGET, NONLAND)), "gone"),
      onlyIf(exists(saved("gone")), [
        searchFor(namesakeOf(saved("gone")), "found", { of: TARGET, count: "any", also: ["graveyard", "hand"] }),
        put(saved("found"), "exile"),
      ]),
      shuffling(TARGET),
    ],
    AN_OPPONENT_TARGET,
  ),
  means(
    "Pyre of Heroes",
    "1t4ks2k",
    activated(
      { mana: "{2}", tap: true, actions: [{ do: "sacrifice", what: one(YOUR_CREATURE), as: "fuel" }] },
      {
        effects: [
          searchFor(
            {
              ...CREATURE,
              shares: { quality: "creature type", with: saved("fuel") },
              ...manaValueOf(sum(1, statOf("mana value", saved("fuel")))),
            },
            "found",
          ),
          put(saved("found"), "battlefield"),
          SHUFFLE,
        ],
      },
      { timing: "sorcery" },
    ),
  ),
  does("Grim Reminder", "1nlrsxw", [
    searchFor(NONLAND, "found"),
    revealing(saved("found")),
    losing(
      6,
      playersWhere("each opponent", happened({ event: "cast", player: "each", object: namesakeOf(saved("found")) })),
    ),
    SHUFFLE,
  ]),
];
