/** Single spells and abilities that bring cards back from graveyards. */

import {
  COLORS,
  type Condition,
  type Effect,
  type Filter,
  PERMANENT_TYPES,
  type Ref,
  type TargetSpec,
} from "../../../../cards/index.ts";
import { activated, addCounters, atLeast, CREATURE, count, may, TARGET } from "../../../../cards/keywords/shorthand.ts";
import { times } from "../../../terms/amounts.ts";
import { DIES, negated } from "../../../terms/conditions.ts";
import { all, anyOf, merge, not, PERMANENT_TYPED } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  A_CREATURE,
  A_PLAYER,
  AN_OPPONENT_TARGET,
  ARTIFACT,
  besides,
  discarding,
  drawing,
  ENCHANTMENT,
  gaining,
  losing,
  manaValueOf,
  namesakeOf,
  PERMANENT,
  revealing,
  SPELL_MASTERY,
  shuffling,
  whenThisTurn,
} from "./common-steps.ts";
import { dealing, inHand, lastingChange, ownerOf, playersWhere } from "./short-effects.ts";
import {
  ANY_TARGET,
  allOf,
  anyNumber,
  cardsIn,
  exists,
  INSTANT_OR_SORCERY,
  inGraveyard,
  LAND,
  NONLAND,
  onlyIf,
  pick,
  put,
  SECOND_TARGET,
  SHUFFLE,
  select,
  statOf,
  those,
  unmoved,
  upTo,
} from "./shorthand.ts";

const EACH_COLOR: readonly Ref[] = COLORS.map((_, index) => ({ ref: "target", index }));

function oneOfEachColor(filter: Filter): TargetSpec[] {
  return COLORS.map((color) => ({
    objects: inGraveyard("you", { ...filter, colors: [color], implied: "colors" }),
    min: 0,
    distinct: true,
  }));
}

const yourDead = (filter: Filter): Ref => all(inGraveyard("you", filter));
const DIED_THIS_TURN: Filter = { history: DIES };

function returnWithCounters(condition: Condition, amount: number): Effect {
  return onlyIf(
    condition,
    [put(TARGET, "battlefield", { counters: [{ counter: "+1/+1", amount }] })],
    [put(TARGET, "battlefield")],
  );
}

/** The opponent picks again for each payment, and their last pick is the one that comes back. */
function lore(mana: string): Effects {
  const fresh = besides(saved("passed"), inGraveyard("you"));
  return [
    {
      do: "process",
      effects: [
        onlyIf(exists(fresh), [
          select(pick(fresh), "last", TARGET),
          select(allOf(saved("passed"), saved("last")), "both"),
        ]),
        { do: "pay", cost: { mana }, then: [select(saved("both"), "passed"), { do: "again" }] },
      ],
    },
    put(saved("last"), "hand"),
  ];
}

export const RECURSION_CARDS: readonly WrittenOut[] = [
  does("All Suns' Dawn", "1eye9sg", [put(allOf(...EACH_COLOR), "hand"), put("self", "exile")], ...oneOfEachColor({})),
  does("Rogues' Gallery", "172ylvo", [put(allOf(...EACH_COLOR), "hand")], ...oneOfEachColor(CREATURE)),
  does("Echoing Return", "01dduu2", [put(allOf(TARGET, yourDead(namesakeOf(TARGET))), "hand")], {
    objects: inGraveyard("you", CREATURE),
  }),
  does(
    "Sinister Waltz",
    "0l6bwim",
    [
      select(pick(TARGET, 2, { random: true }), "lucky"),
      select(besides(saved("lucky"), { is: TARGET }), "other"),
      put(saved("lucky"), "battlefield"),
      put(saved("other"), "library", { position: "bottom" }),
    ],
    { objects: inGraveyard("you", CREATURE), count: 3 },
  ),
  does("Sudden Reclamation", "1kcu7f5", [
    { do: "mill", count: 4 },
    select(pick(yourDead(CREATURE)), "creature"),
    put(allOf(saved("creature"), pick(besides(saved("creature"), inGraveyard("you", LAND)))), "hand"),
  ]),
  does("Druidic Ritual", "0da9fwf", [
    may({ do: "mill", count: 3 }),
    select(upTo(1, yourDead(CREATURE)), "creature"),
    put(allOf(saved("creature"), upTo(1, besides(saved("creature"), inGraveyard("you", LAND)))), "hand"),
  ]),
  does(
    "Grim Captain's Call",
    "1w09haw",
    ["Pirate", "Vampire", "Dinosaur", "Merfolk"].map((type) => put(pick(yourDead({ subtypes: [type] })), "hand")),
  ),
  does("Gruesome Menagerie", "0rsi4ky", [
    put(allOf(...[1, 2, 3].map((size) => pick(yourDead({ ...CREATURE, ...manaValueOf(size) })))), "battlefield"),
  ]),
  does("Recall", "1med8tw", [
    discarding("X", "you", "discarded"),
    put(pick(yourDead({}), count(saved("discarded"))), "hand"),
    put("self", "exile"),
  ]),
  does("Rofellos's Gift", "0b1vh27", [
    revealing(anyNumber(inHand("you", { colors: ["G"] })), "shown"),
    put(pick(yourDead(ENCHANTMENT), count(saved("shown"))), "hand"),
  ]),
  does("Vigor Mortis", "1hxknd2", [returnWithCounters(atLeast({ amount: "mana spent", type: "G" }, 1), 1)], {
    objects: inGraveyard("you", CREATURE),
  }),
  does("Necromantic Summons", "01tnb15", [returnWithCounters(SPELL_MASTERY, 2)], {
    objects: inGraveyard("each player", CREATURE),
  }),
  does(
    "Afterlife from the Loam",
    "04m5335",
    [
      put(TARGET, "battlefield", { as: "raised" }),
      lastingChange(saved("raised"), "forever", { change: "add types", subtypes: ["Zombie"] }),
    ],
    { objects: inGraveyard("each player", CREATURE), count: "any", group: "one for each player" },
  ),
  does("Grimoire of the Dead", "1k4nao8", [
    put(all(inGraveyard("each player", CREATURE)), "battlefield", { as: "raised" }),
    lastingChange(
      saved("raised"),
      "forever",
      { change: "add colors", colors: ["B"] },
      { change: "add types", subtypes: ["Zombie"] },
    ),
  ]),
  means(
    "Xu-Ifit, Osteoharmonist",
    "15pbtss",
    activated(
      { tap: true },
      {
        targets: [{ objects: inGraveyard("you", CREATURE) }],
        effects: [
          put(TARGET, "battlefield", { as: "raised" }),
          lastingChange(
            saved("raised"),
            "forever",
            { change: "add types", subtypes: ["Skeleton"] },
            { change: "lose all abilities" },
          ),
        ],
      },
      { timing: "sorcery" },
    ),
  ),
  does(
    "Relive the Past",
    "1j99l4l",
    [
      put(allOf(TARGET, SECOND_TARGET, { ref: "target", index: 2 }), "battlefield", { as: "raised" }),
      lastingChange(
        saved("raised"),
        "forever",
        { change: "add types", types: ["creature"], subtypes: ["Elemental"] },
        { change: "set stats", power: 5, toughness: 5 },
      ),
    ],
    ...[ARTIFACT, LAND, merge(ENCHANTMENT, not({ subtypes: ["Aura"] }))].map((kind) => ({
      objects: inGraveyard("you", kind),
      min: 0,
    })),
  ),
  does("Behold the Sinister Six!", "1u69thb", [put(TARGET, "battlefield")], {
    objects: inGraveyard("you", CREATURE),
    count: 6,
    min: 0,
    group: "different names",
  }),
  does(
    "Call of the Death-Dweller",
    "1bqi0s6",
    [
      put(TARGET, "battlefield", { as: "raised" }),
      addCounters(pick(those("raised", PERMANENT)), 1, "deathtouch"),
      addCounters(pick(those("raised", PERMANENT)), 1, "menace"),
    ],
    { objects: inGraveyard("you", CREATURE), count: 2, min: 0, totalManaValue: 3 },
  ),
  does(
    "Vengeful Rebirth",
    "0yfewz9",
    [
      put(TARGET, "hand", { as: "back" }),
      onlyIf(exists(those("back", NONLAND)), [dealing(statOf("mana value", saved("back")), SECOND_TARGET)]),
      put("self", "exile"),
    ],
    { objects: inGraveyard("you") },
    ANY_TARGET,
  ),
  does(
    "Long Rest",
    "0bcydiv",
    [
      put(TARGET, "hand", { as: "back" }),
      onlyIf(atLeast(count(saved("back")), 8), [{ do: "set life", amount: statOf("starting life", "you") }]),
      put("self", "exile"),
    ],
    { objects: inGraveyard("you"), count: "X", group: "different mana values" },
  ),
  does("Shadow of the Grave", "14o45uy", [
    put(yourDead({ history: { event: "move", how: "discard", player: "you" } }), "hand"),
  ]),
  does("Balthor the Defiled", "10f6b7f", [
    put(
      all(inGraveyard("each player", { ...CREATURE, ...anyOf([{ colors: ["B"] }, { colors: ["R"] }]) })),
      "battlefield",
      { controller: "owner" },
    ),
  ]),
  does("Revival Experiment", "0papib9", [
    ...PERMANENT_TYPES.map((type, at) =>
      select(
        upTo(
          1,
          all(
            inGraveyard("you", {
              types: [type],
              noneOf: PERMANENT_TYPES.slice(0, at).map((earlier) => ({ is: saved(earlier) })),
            }),
          ),
        ),
        type,
      ),
    ),
    put(allOf(...PERMANENT_TYPES.map((type) => saved(type))), "battlefield", { as: "back" }),
    losing(times(3, count(saved("back")))),
    put("self", "exile"),
  ]),
  does(
    "Sorceress's Schemes",
    "0lnqrpv",
    [put(TARGET, "hand"), { do: "add mana", mana: { mana: "listed", options: [["R"]] } }],
    { objects: anyOf([inGraveyard("you", INSTANT_OR_SORCERY), cardsIn("exile", "you", { keywords: ["flashback"] })]) },
  ),
  does(
    "Phyrexian Grimoire",
    "0xh4rq5",
    [
      select({ ref: "graveyard top", of: "you", filter: {}, count: 2 }, "two"),
      select(pick(saved("two")), "picked", TARGET),
      put(saved("picked"), "exile"),
      put(unmoved("two"), "hand"),
    ],
    AN_OPPONENT_TARGET,
  ),
  does("Forgotten Lore", "1i4btbz", lore("{G}"), AN_OPPONENT_TARGET),
  does("Shrouded Lore", "0xukhak", lore("{B}"), AN_OPPONENT_TARGET),
  does(
    "Reincarnation",
    "0921tpk",
    [
      whenThisTurn(
        { ...DIES, object: { is: TARGET } },
        put(pick(all(inGraveyard(ownerOf("event object"), CREATURE))), "battlefield", { controller: "owner" }),
      ),
    ],
    A_CREATURE,
  ),
  does(
    "Saffi Eriksdotter",
    "1n2ge0p",
    [whenThisTurn({ ...DIES, object: { is: TARGET, owner: "you" } }, put("event object", "battlefield"))],
    A_CREATURE,
  ),
  does(
    "Adarkar Valkyrie",
    "0h7a66z",
    [whenThisTurn({ ...DIES, object: { is: TARGET } }, put("event object", "battlefield"))],
    { objects: { ...CREATURE, other: true } },
  ),
  does("Revivify", "0frlmst", [
    {
      do: "roll",
      sides: 20,
      plus: count(yourDead({ ...CREATURE, ...DIED_THIS_TURN })),
      table: [
        { from: 1, to: 14, effects: [put(yourDead({ ...CREATURE, ...DIED_THIS_TURN }), "hand")] },
        { from: 15, effects: [put(yourDead({ ...CREATURE, ...DIED_THIS_TURN }), "battlefield")] },
      ],
    },
  ]),
  does(
    "Sudden Salvation",
    "065u8av",
    [
      put(TARGET, "battlefield", { tapped: true, controller: "owner", as: "back" }),
      drawing(count(playersWhere("each opponent", exists(those("back", { ...PERMANENT, controller: "each" }))))),
    ],
    { objects: inGraveyard("each player", { ...PERMANENT_TYPED, ...DIED_THIS_TURN }), count: 3, min: 0 },
  ),
  does("Repopulate", "1tl36j7", [put(all(inGraveyard(TARGET, CREATURE)), "library"), shuffling(TARGET)], A_PLAYER),
  does("Elixir", "1ujshp9", [
    put(yourDead(NONLAND), "library", { as: "back" }),
    SHUFFLE,
    gaining(count(saved("back"))),
  ]),
  does("Campfire", "1xyl98t", [
    put(all({ zone: ["command", "graveyard"], owner: "you", status: ["commander"] }), "hand"),
    put(yourDead({}), "library"),
    SHUFFLE,
  ]),
  does("Watchers of the Dead", "0y54o1l", [
    select(pick(all(inGraveyard("actor")), 2), "kept", "each opponent"),
    put(besides(saved("kept"), inGraveyard("each opponent")), "exile"),
  ]),
  does(
    "Moratorium Stone",
    "1juwg1b",
    [
      put(
        allOf(
          TARGET,
          all(inGraveyard("each player", namesakeOf(TARGET))),
          all({ ...PERMANENT, ...namesakeOf(TARGET) }),
        ),
        "exile",
      ),
    ],
    { objects: inGraveyard("each player", NONLAND) },
  ),
  does(
    "Nezumi Graverobber // Nighteyes the Desecrator",
    "0a9gqim",
    [
      select(ownerOf(TARGET), "owner"),
      put(TARGET, "exile"),
      onlyIf(negated(exists(all(inGraveyard(saved("owner"))))), [{ do: "flip over", what: "self" }]),
    ],
    { objects: inGraveyard("each opponent") },
  ),
];
