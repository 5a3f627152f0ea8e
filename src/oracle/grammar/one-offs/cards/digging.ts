/** Single spells and abilities that go through the top of a library. */

import type { Amount, Effect, Filter, Ref } from "../../../../cards/index.ts";
import {
  addCounters,
  atNext,
  CREATURE,
  count,
  creatureToken,
  gain,
  keyword,
  may,
  selfIs,
  TARGET,
  when,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { sum, times } from "../../../terms/amounts.ts";
import { matches } from "../../../terms/conditions.ts";
import { all, not, PERMANENT_TYPED } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { does, type WrittenOut } from "../written-out.ts";
import {
  A_PLAYER,
  AN_OPPONENT_TARGET,
  BASIC_LAND,
  besides,
  drawing,
  heldBy,
  namesakeOf,
  PERMANENT,
  revealing,
  SPELL_MASTERY,
  shuffling,
} from "./common-steps.ts";
import { dealing, lastingChange, reflexively } from "./short-effects.ts";
import {
  ANY_TARGET,
  allOf,
  anyNumber,
  cardsIn,
  exiling,
  exists,
  gainsUntilEndOfTurn,
  LAND,
  manaValueAtMost,
  NONLAND,
  onlyIf,
  pick,
  put,
  SHUFFLE,
  select,
  statOf,
  those,
  topOf,
  underLibrary,
  unmoved,
  upTo,
} from "./shorthand.ts";

const revealUntil = (filter: Filter, cards?: Amount, of: Ref = "you"): Effect =>
  revealing({ ref: "top until", filter: { kind: "card", ...filter }, count: cards, of }, "seen", of);
const REST_UNDER_IN_ANY_ORDER: Effect = put(unmoved("seen"), "library", { position: "bottom" });
const bottomOf = (player: Ref): Ref =>
  besides(topOf(player, sum(count(all(cardsIn("library", player))), -1)), cardsIn("library", player));
const namedOnes = (rest: "exile" | "graveyard"): Effects => [
  put(those("seen", { chosen: "name" }), "hand"),
  put(unmoved("seen"), rest),
];

export const DIGGING_CARDS: readonly WrittenOut[] = [
  does("Abundant Harvest", "1jr7n6x", [
    { do: "choose", choice: "word", among: ["land", "nonland"] },
    onlyIf(
      { test: "chosen word", word: "land" },
      [revealUntil(LAND), put(those("seen", LAND), "hand")],
      [revealUntil(NONLAND), put(those("seen", NONLAND), "hand")],
    ),
    underLibrary(unmoved("seen")),
  ]),
  does(
    "Explosive Revelation",
    "0v1162k",
    [
      revealUntil(NONLAND),
      dealing(statOf("mana value", those("seen", NONLAND)), TARGET),
      put(those("seen", NONLAND), "hand"),
      REST_UNDER_IN_ANY_ORDER,
    ],
    ANY_TARGET,
  ),
  does(
    "Goblin Charbelcher",
    "1da8koz",
    [
      revealUntil(LAND),
      dealing(
        times(
          {
            amount: "if",
            condition: exists(those("seen", { ...LAND, subtypes: ["Mountain"] })),
            then: 2,
            otherwise: 1,
          },
          count(those("seen", NONLAND)),
        ),
        TARGET,
      ),
      REST_UNDER_IN_ANY_ORDER,
    ],
    ANY_TARGET,
  ),
  does("Fathom Trawl", "0tp85hu", [
    revealUntil(NONLAND, 3),
    put(those("seen", NONLAND), "hand"),
    REST_UNDER_IN_ANY_ORDER,
  ]),
  does("Skyserpent Seeker", "0u3i3q8", [
    revealUntil(LAND, 2),
    put(those("seen", LAND), "battlefield", { tapped: true }),
    underLibrary(unmoved("seen")),
    addCounters("self", 1),
  ]),
  does(
    "Mind Funeral",
    "0p0fmdo",
    [revealUntil(LAND, 4, TARGET), put(saved("seen"), "graveyard", { who: TARGET })],
    AN_OPPONENT_TARGET,
  ),
  does("Mass Polymorph", "1ighxvz", [
    exiling(heldBy("you", CREATURE), "gone"),
    revealUntil(CREATURE, count(saved("gone"))),
    put(those("seen", CREATURE), "battlefield"),
    SHUFFLE,
  ]),
  does("Empty the Laboratory", "1tenipe", [
    { do: "sacrifice", what: pick(heldBy("you", { subtypes: ["Zombie"] }), "X"), as: "gone" },
    revealUntil({ ...CREATURE, subtypes: ["Zombie"] }, count(saved("gone"))),
    put(those("seen", { ...CREATURE, subtypes: ["Zombie"] }), "battlefield"),
    underLibrary(unmoved("seen")),
  ]),
  does("Yuna's Whistle", "0ysmj2s", [
    revealUntil(CREATURE),
    select(those("seen", CREATURE), "hit"),
    put(saved("hit"), "hand"),
    underLibrary(unmoved("seen")),
    onlyIf(exists(saved("hit")), [
      reflexively([addCounters(TARGET, statOf("mana value", saved("hit")))], { objects: YOUR_CREATURE }),
    ]),
  ]),
  does(
    "Tunnel Vision",
    "1cu4w27",
    [
      { do: "choose", choice: "name" },
      revealUntil({ chosen: "name" }, undefined, TARGET),
      onlyIf(
        exists(those("seen", { chosen: "name" })),
        [put(those("seen", not({ chosen: "name" })), "graveyard", { who: TARGET })],
        [shuffling(TARGET)],
      ),
    ],
    A_PLAYER,
  ),
  does("Desperate Research", "02gdk5m", [
    { do: "choose", choice: "name", names: not({ kind: "card", ...BASIC_LAND }) },
    revealing(topOf("you", 7), "seen"),
    ...namedOnes("exile"),
  ]),
  does("Wood Sage", "1rbywwk", [
    { do: "choose", choice: "name", names: { kind: "card", ...CREATURE } },
    revealing(topOf("you", 4), "seen"),
    ...namedOnes("graveyard"),
  ]),
  does("Clear the Land", "0hkx04f", [
    revealing(topOf("actor", 5), "seen", "each player"),
    put(those("seen", LAND), "battlefield", { tapped: true, controller: "owner" }),
    put(unmoved("seen"), "exile"),
  ]),
  does("Over the Top", "0e8yh1i", [
    revealing(topOf("actor", count(heldBy("actor", { ...PERMANENT, ...NONLAND }))), "seen", "each player"),
    put(those("seen", PERMANENT_TYPED), "battlefield", { controller: "owner" }),
    put(unmoved("seen"), "graveyard"),
  ]),
  does("See the Truth", "1qqho3m", [
    { do: "look", what: topOf("you", 3), as: "seen" },
    onlyIf(
      selfIs({ status: ["was cast"], ...not({ castFrom: "hand", owner: "you" }) }),
      [put(saved("seen"), "hand")],
      [put(pick(saved("seen")), "hand"), REST_UNDER_IN_ANY_ORDER],
    ),
  ]),
  does("Gather the Pack", "0esqa8h", [
    revealing(topOf("you", 5), "seen"),
    put(upTo({ amount: "if", condition: SPELL_MASTERY, then: 2, otherwise: 1 }, those("seen", CREATURE)), "hand"),
    put(unmoved("seen"), "graveyard"),
  ]),
  does("Moonlight Bargain", "0b549dx", [
    { do: "look", what: topOf("you", 5), as: "seen" },
    {
      do: "for each",
      of: saved("seen"),
      effects: [
        { do: "pay", cost: { actions: [{ do: "pay life", amount: 2 }] }, otherwise: [put("each", "graveyard")] },
      ],
    },
    put(unmoved("seen"), "hand"),
  ]),
  does("Mitotic Manipulation", "1f0cnjt", [
    { do: "look", what: topOf("you", 7), as: "seen" },
    put(upTo(1, those("seen", namesakeOf(all(PERMANENT)))), "battlefield"),
    REST_UNDER_IN_ANY_ORDER,
  ]),
  does("Break Out", "08bqlc6", [
    { do: "look", what: topOf("you", 6), as: "seen" },
    revealing(upTo(1, those("seen", CREATURE)), "shown"),
    onlyIf(matches(saved("shown"), manaValueAtMost(2)), [
      may(put(saved("shown"), "battlefield", { as: "out" }), gainsUntilEndOfTurn(saved("out"), keyword("haste"))),
    ]),
    put(unmoved("shown"), "hand"),
    underLibrary(unmoved("seen")),
  ]),
  does("Aethermage's Touch", "1x272lu", [
    revealing(topOf("you", 4), "seen"),
    put(upTo(1, those("seen", CREATURE)), "battlefield", { as: "out" }),
    lastingChange(
      saved("out"),
      "forever",
      gain(when({ event: "step", step: "end", player: "you" }, [put("self", "hand")])),
    ),
    REST_UNDER_IN_ANY_ORDER,
  ]),
  does(
    "Covenant of Minds",
    "1dlsaok",
    [
      revealing(topOf("you", 3), "seen"),
      {
        do: "may",
        who: TARGET,
        effects: [put(saved("seen"), "hand")],
        otherwise: [put(saved("seen"), "graveyard"), drawing(5)],
      },
    ],
    AN_OPPONENT_TARGET,
  ),
  does("Impromptu Raid", "1p05fmt", [
    revealing(topOf("you"), "seen"),
    onlyIf(
      matches(saved("seen"), CREATURE),
      [
        put(saved("seen"), "battlefield", { as: "out" }),
        lastingChange(saved("out"), "forever", gain(keyword("haste"))),
        atNext("end", { do: "sacrifice", what: saved("out") }),
      ],
      [put(saved("seen"), "graveyard")],
    ),
  ]),
  does("Cache Grab", "1puj3dp", [
    { do: "mill", count: 4, as: "seen" },
    put(upTo(1, all({ ...PERMANENT_TYPED, is: unmoved("seen") })), "hand", { as: "kept" }),
    onlyIf(exists(allOf(heldBy("you", { subtypes: ["Squirrel"] }), those("kept", { subtypes: ["Squirrel"] }))), [
      { do: "create", token: { token: "predefined", name: "Food" } },
    ]),
  ]),
  does("Culmination of Studies", "1v30iim", [
    exiling(topOf("you", "X"), "seen"),
    { do: "create", token: { token: "predefined", name: "Treasure" }, count: count(those("seen", LAND)) },
    drawing(count(those("seen", { colors: ["U"] }))),
    dealing(count(those("seen", { colors: ["R"] })), "each opponent"),
  ]),
  does(
    "Cellar Door",
    "0skxzmr",
    [
      put(bottomOf(TARGET), "graveyard", { who: TARGET, as: "seen" }),
      onlyIf(matches(saved("seen"), CREATURE), [{ do: "create", token: creatureToken(2, ["B"], ["Zombie"]) }]),
    ],
    A_PLAYER,
  ),
  does("Visions", "04yh2d6", [{ do: "look", what: topOf(TARGET, 5) }, may(shuffling(TARGET))], A_PLAYER),
  does(
    "Ransack",
    "13kculc",
    [
      { do: "look", what: topOf(TARGET, 5), as: "seen" },
      put(anyNumber(saved("seen")), "library", { position: "bottom" }),
      put(unmoved("seen"), "library"),
    ],
    A_PLAYER,
  ),
];
