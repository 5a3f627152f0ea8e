/** Single spells and abilities that destroy, exile or bounce permanents. */

import type { Amount, Condition, Effect, Filter, Ref, TargetSpec } from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  atLeast,
  atNext,
  CREATURE,
  count,
  creatureToken,
  DRAW,
  EXILE_SELF,
  keyword,
  may,
  one,
  onSelf,
  SELF,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { times } from "../../../terms/amounts.ts";
import { compare, either, matches, negated } from "../../../terms/conditions.ts";
import { all, anyOf, merge, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { rule } from "../../changes/subject.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  A_CREATURE,
  A_PLAYER,
  ARTIFACT,
  besides,
  destroying,
  diedAmong,
  discarding,
  drawing,
  EACH_BASIC_TYPE,
  ENCHANTMENT,
  gaining,
  handSize,
  heldBy,
  losing,
  manaValueOf,
  OPPOSING_CREATURE,
  PERMANENT,
  revealing,
  shuffling,
} from "./common-steps.ts";
import { countersOn, dealing, inHand, KICKED, lastingChange, ownerOf, playersWhere } from "./short-effects.ts";
import {
  allOf,
  anyNumber,
  CREATURE_OR_PLANESWALKER,
  cardsIn,
  controllerOf,
  exists,
  gainsUntilEndOfTurn,
  howManyOf,
  inGraveyard,
  LAND,
  manaValueAtMost,
  NONLAND,
  onlyIf,
  pick,
  put,
  ruleFor,
  SECOND_TARGET,
  select,
  statOf,
  those,
  upTo,
} from "./shorthand.ts";

const PAIR: TargetSpec = { objects: CREATURE, count: 2, group: "same controller" };
const OPPOSING_PAIR: TargetSpec = { ...PAIR, objects: OPPOSING_CREATURE };

/** One of the targets is saved as "picked", and the other as "other". */
function pickOfPair(who?: Ref): Effects {
  return [select(pick(TARGET), "picked", who), select(besides(saved("picked"), { is: TARGET }), "other")];
}

const SACRIFICE_PICKED: Effect = { do: "sacrifice", who: controllerOf(saved("picked")), what: saved("picked") };
const burying = (what: Ref, as?: string): Effect => ({ ...destroying(what, as), noRegeneration: true });
const eitherOf = (...effects: Effects): Effect => ({ do: "either", options: effects.map((effect) => [effect]) });
const CHOOSE_PARITY: Effect = { do: "choose", choice: "word", among: ["odd", "even"] };
const CHOSE_ODD: Condition = { test: "chosen word", word: "odd" };

function byManaValueParity(act: (creatures: Ref) => Effect): Effects {
  return [
    CHOOSE_PARITY,
    onlyIf(
      CHOSE_ODD,
      [act(all({ ...CREATURE, status: ["odd mana value"] }))],
      [act(all({ ...CREATURE, status: ["even mana value"] }))],
    ),
  ];
}

const EVEN_POWER: Filter = {
  compare: [
    { stat: "power", op: "=", to: times(2, { amount: "half", of: statOf("power", "affected"), round: "down" }) },
  ],
};

function shuffledAway(what: Ref): Effects {
  return [put(what, "library", { as: "gone", randomOrder: true }), shuffling(ownerOf(saved("gone")))];
}

/** Each player keeps as many as the player with the fewest has. */
function balancing(kind: (player: Ref) => Filter, verb: "sacrifice" | "discard"): Effects {
  const fewest: Amount = { amount: "least for one", of: "each player", value: count(all(kind("each"))) };
  return [
    select(pick(all(kind("actor")), fewest), "kept", "each player"),
    { do: verb, who: "each player", what: besides(saved("kept"), kind("actor")) },
  ];
}

const eachLand = (type: Filter, at: number): Effect =>
  select(pick(heldBy("actor", { ...LAND, ...type })), `land ${at}`, "each player");
const LANDS_PICKED: Ref = allOf(...EACH_BASIC_TYPE.map((_, at) => saved(`land ${at}`)));
const NONLAND_PERMANENT: Filter = { ...PERMANENT, ...NONLAND };
const thirdOf = (of: Amount): Amount => ({ amount: "quotient", of, by: 3, round: "up" });
const sacrificeThird = (kind: Filter): Effect => ({
  do: "sacrifice",
  who: "each player",
  what: pick(heldBy("actor", kind), thirdOf(count(heldBy("actor", kind)))),
});

export const SWEEPING_CARDS: readonly WrittenOut[] = [
  does(
    "Retribution",
    "1jbl8bi",
    [...pickOfPair(controllerOf(TARGET)), SACRIFICE_PICKED, addCounters(saved("other"), 1, "-1/-1")],
    OPPOSING_PAIR,
  ),
  does(
    "Trial of Agony",
    "1luxkrf",
    [
      ...pickOfPair(controllerOf(TARGET)),
      dealing(5, saved("picked")),
      ruleFor(saved("other"), { rule: "can't block" }),
    ],
    OPPOSING_PAIR,
  ),
  does(
    "Cannibalize",
    "0a8b7ep",
    [...pickOfPair(), put(saved("picked"), "exile"), addCounters(saved("other"), 2)],
    PAIR,
  ),
  does(
    "Barrin's Spite",
    "0jok884",
    [...pickOfPair(controllerOf(TARGET)), SACRIFICE_PICKED, put(saved("other"), "hand")],
    PAIR,
  ),
  does("Incriminate", "096hfqj", [{ do: "sacrifice", who: controllerOf(TARGET), what: pick(TARGET) }], PAIR),
  does("Duneblast", "014e4nk", [
    select(upTo(1, all(CREATURE)), "spared"),
    destroying(besides(saved("spared"), CREATURE)),
  ]),
  means(
    "Urza's Sylex",
    "19fdz6q",
    activated(
      { mana: "{2}{W}{W}", tap: true, actions: [EXILE_SELF] },
      {
        effects: [
          select(pick(heldBy("actor", LAND), 6), "kept", "each player"),
          destroying(besides(saved("kept"), PERMANENT)),
        ],
      },
      { timing: "sorcery" },
    ),
  ),
  does("Ultimate Magic: Meteor", "1h0b1z8", [
    dealing(7, all(CREATURE)),
    onlyIf(selfIs({ castFrom: "exile" }), [
      {
        do: "for each",
        of: "each opponent",
        effects: [select(pick(heldBy("each", anyOf([ARTIFACT, LAND]))), "doomed")],
      },
      destroying(saved("doomed")),
    ]),
  ]),
  does("By Invitation Only", "1v43jnr", [
    { do: "choose", choice: "number", most: 13, as: "guests" },
    { do: "sacrifice", who: "each player", what: pick(heldBy("actor", CREATURE), howManyOf("guests")) },
  ]),
  does("Decree of Annihilation", "0dqzp93", [
    put(allOf(all(anyOf([ARTIFACT, CREATURE, LAND])), all({ kind: "card", zone: ["graveyard", "hand"] })), "exile"),
  ]),
  does("Worldfire", "1f0hjg8", [
    put(all(PERMANENT), "exile"),
    put(all({ kind: "card", zone: ["hand", "graveyard"] }), "exile"),
    { do: "set life", who: "each player", amount: 1 },
  ]),
  does("Sway of the Stars", "1yiluo4", [
    put(allOf(all({ kind: "card", zone: ["hand", "graveyard"] }), all(PERMANENT)), "library"),
    shuffling("each player"),
    drawing(7, "each player"),
    { do: "set life", who: "each player", amount: 7 },
  ]),
  does("The Great Aurora", "122l3d4", [
    put(allOf(all({ kind: "card", zone: "hand" }), all(PERMANENT)), "library", { as: "gone" }),
    shuffling("each player"),
    drawing(count(those("gone", { owner: "actor" })), "each player"),
    put(anyNumber(inHand("actor", LAND)), "battlefield", { who: "each player" }),
    put("self", "exile"),
  ]),
  does("Telim'Tor's Edict", "1b5zhde", [put(TARGET, "exile"), atNext("upkeep", DRAW)], {
    objects: { ...PERMANENT, ...anyOf([{ owner: "you" }, { controller: "you" }]) },
  }),
  does(
    "Anoint with Affliction",
    "1f8slao",
    [
      onlyIf(either([matches(TARGET, manaValueAtMost(3)), atLeast(countersOn(controllerOf(TARGET), "poison"), 3)]), [
        put(TARGET, "exile"),
      ]),
    ],
    A_CREATURE,
  ),
  does(
    "Expel the Unworthy",
    "05xwhao",
    [
      put(allOf(TARGET, SECOND_TARGET), "exile"),
      gaining(statOf("mana value", allOf(TARGET, SECOND_TARGET)), controllerOf(allOf(TARGET, SECOND_TARGET))),
    ],
    { objects: { ...CREATURE, ...manaValueAtMost(3) }, if: negated(KICKED) },
    { objects: CREATURE, if: KICKED },
  ),
  does(
    "Vortex Elemental",
    "0xld9u5",
    shuffledAway(
      allOf(
        all({ ...SELF, ...PERMANENT }),
        all({ ...CREATURE, ...anyOf([{ blocking: "self" }, { blockedBy: "self" }]) }),
      ),
    ),
  ),
  does(
    "Gomazoa",
    "1v268ii",
    shuffledAway(allOf(all({ ...SELF, ...PERMANENT }), all({ ...CREATURE, blockedBy: "self" }))),
  ),
  does("Void Stalker", "017xh9m", shuffledAway(allOf("self", TARGET)), A_CREATURE),
  does("Recoil", "196vpe4", [put(TARGET, "hand"), discarding(1, ownerOf(TARGET))], { objects: PERMANENT }),
  does(
    "Compelling Deterrence",
    "0uxv5c2",
    [put(TARGET, "hand"), onlyIf(exists(heldBy("you", { subtypes: ["Zombie"] })), [discarding(1, ownerOf(TARGET))])],
    { objects: NONLAND_PERMANENT },
  ),
  does("Seeds of Innocence", "0gez8g4", [
    select(all(ARTIFACT), "artifacts"),
    burying(saved("artifacts")),
    { do: "for each", of: saved("artifacts"), effects: [gaining(statOf("mana value", "each"), controllerOf("each"))] },
  ]),
  does("Endless Detour", "1l6r3gj", [put(TARGET, "library", { position: "either", who: ownerOf(TARGET) })], {
    objects: anyOf([{ kind: "spell" }, { ...NONLAND_PERMANENT, zone: "battlefield" }, inGraveyard("each player")]),
  }),
  does(
    "Void",
    "1pkzgln",
    [
      { do: "choose", choice: "number", as: "size" },
      destroying(all({ ...anyOf([ARTIFACT, CREATURE]), ...manaValueOf(howManyOf("size")) })),
      revealing(inHand(TARGET), undefined, TARGET),
      { do: "discard", who: TARGET, what: inHand(TARGET, { ...NONLAND, ...manaValueOf(howManyOf("size")) }) },
    ],
    A_PLAYER,
  ),
  does("Essence Filter", "0prbzle", [
    eitherOf(destroying(all(ENCHANTMENT)), destroying(all(merge(ENCHANTMENT, not({ colors: ["W"] }))))),
  ]),
  does("Reign of Terror", "15v39yb", [
    eitherOf(
      burying(all({ ...CREATURE, colors: ["G"] }), "gone"),
      burying(all({ ...CREATURE, colors: ["W"] }), "gone"),
    ),
    losing(times(2, diedAmong("gone"))),
  ]),
  does("Consuming Tide", "0c272mi", [
    select(pick(heldBy("actor", NONLAND_PERMANENT)), "kept", "each player"),
    put(besides(saved("kept"), NONLAND_PERMANENT), "hand"),
    drawing(count(playersWhere("each opponent", compare(handSize("each"), ">", handSize("you"))))),
  ]),
  does("Sculpted Sunburst", "1ilnwso", [
    select(one(YOUR_CREATURE), "mine"),
    onlyIf(exists(saved("mine")), [
      select(
        pick(
          heldBy("actor", { ...CREATURE, compare: [{ stat: "power", op: "<=", to: statOf("power", saved("mine")) }] }),
        ),
        "theirs",
        "each opponent",
      ),
      put(besides(allOf(saved("mine"), saved("theirs")), CREATURE), "exile"),
    ]),
  ]),
  does("Faerie Slumber Party", "0thnc9x", [
    put(all(CREATURE), "hand", { as: "gone" }),
    {
      do: "create",
      token: creatureToken(1, ["U"], ["Faerie"], {
        abilities: [
          keyword("flying"),
          onSelf([rule({ rule: "can't block", what: not({ ...CREATURE, keywords: ["flying"] }) })]),
        ],
      }),
      count: times(2, count(playersWhere("each opponent", exists(those("gone", { controller: "each" }))))),
    },
  ]),
  does(
    "Liliana's Defeat",
    "1kbyzes",
    [
      destroying(TARGET),
      onlyIf(matches(TARGET, { types: ["planeswalker"], subtypes: ["Liliana"] }), [losing(3, controllerOf(TARGET))]),
    ],
    { objects: { ...CREATURE_OR_PLANESWALKER, colors: ["B"] } },
  ),
  does("Planar Overlay", "0yozllp", [...EACH_BASIC_TYPE.map(eachLand), put(LANDS_PICKED, "hand")]),
  does("Global Ruin", "0zr8ecu", [
    ...EACH_BASIC_TYPE.map(eachLand),
    { do: "sacrifice", who: "each player", what: besides(LANDS_PICKED, { ...LAND, controller: "actor" }) },
  ]),
  does("Balance", "1rc6gc0", [
    ...balancing((controller) => ({ ...LAND, controller }), "sacrifice"),
    ...balancing((owner) => cardsIn("hand", owner), "discard"),
    ...balancing((controller) => ({ ...CREATURE, controller }), "sacrifice"),
  ]),
  does("Magus of the Balance", "1sr4qhw", [
    ...balancing((controller) => ({ ...LAND, controller }), "sacrifice"),
    ...balancing((owner) => cardsIn("hand", owner), "discard"),
    ...balancing((controller) => ({ ...CREATURE, controller }), "sacrifice"),
  ]),
  does("Balancing Act", "0cw0pxv", [
    ...balancing((controller) => ({ ...PERMANENT, controller }), "sacrifice"),
    ...balancing((owner) => cardsIn("hand", owner), "discard"),
  ]),
  does("Pox", "0v57auo", [
    losing(thirdOf(statOf("life", "actor")), "each player"),
    discarding(thirdOf(handSize("actor")), "each player"),
    sacrificeThird(CREATURE),
    sacrificeThird(LAND),
  ]),
  does(
    "Extinction Event",
    "027rx60",
    byManaValueParity((creatures) => put(creatures, "exile")),
  ),
  does("Mutinous Massacre", "1ji0mxi", [
    ...byManaValueParity((creatures) => destroying(creatures)),
    select(all(CREATURE), "rest"),
    lastingChange(saved("rest"), "end of turn", { change: "control", by: "you" }),
    { do: "untap", what: saved("rest") },
    gainsUntilEndOfTurn(saved("rest"), keyword("haste")),
  ]),
  does("Zimone's Hypothesis", "1p140aw", [
    may(addCounters(one(CREATURE), 1)),
    CHOOSE_PARITY,
    onlyIf(
      CHOSE_ODD,
      [put(all(merge(CREATURE, not(EVEN_POWER))), "hand")],
      [put(all({ ...CREATURE, ...EVEN_POWER }), "hand")],
    ),
  ]),
];
