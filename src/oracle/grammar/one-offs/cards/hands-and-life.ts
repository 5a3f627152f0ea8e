/** Single spells and abilities about what players hold, and their life totals. */

import { type Amount, COLORS, type Effect } from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  atLeast,
  atNext,
  CREATURE,
  count,
  creatureToken,
  DRAW,
  keyword,
  may,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum, times } from "../../../terms/amounts.ts";
import { both, compare, either, matches, negated } from "../../../terms/conditions.ts";
import { all, anyOf } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { payingAnyAmount } from "../../verbs/open-choices.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  A_CREATURE,
  A_PLAYER,
  AN_OPPONENT_TARGET,
  ARTIFACT,
  besides,
  destroying,
  discarding,
  drawing,
  ENCHANTMENT,
  gaining,
  heldBy,
  losing,
  namesakeOf,
  PERMANENT,
  revealing,
  shuffling,
  whenThisTurn,
} from "./common-steps.ts";
import { dealing, inHand, playersWhere } from "./short-effects.ts";
import {
  allOf,
  anyNumber,
  cardsIn,
  exiling,
  exists,
  howManyOf,
  INSTANT_OR_SORCERY,
  inGraveyard,
  LAND,
  manaValueAtMost,
  NONLAND,
  onlyIf,
  pick,
  put,
  ruleFor,
  select,
  statOf,
  those,
  upTo,
} from "./shorthand.ts";

const SHOW_HAND: Effect = revealing(inHand(TARGET), undefined, TARGET);
const lead = (a: Amount, b: Amount): Amount => sum(a, negative(b));
const gap = (a: Amount, b: Amount): Amount => ({ amount: "greatest", of: [lead(a, b), lead(b, a)] });
const MULTIPLE_CHOICES: readonly Effects[] = [
  [{ do: "action", action: "scry", amount: 1 }, DRAW],
  [
    select(upTo(1, "each player"), "player"),
    put(pick(heldBy(saved("player"), CREATURE)), "hand", { who: saved("player") }),
  ],
  [{ do: "create", token: creatureToken(4, ["U", "R"], ["Elemental"]) }],
];
const POWER_AS_CAST: Amount = {
  amount: "as cast",
  of: { amount: "stat", stat: "power", of: all(YOUR_CREATURE), take: "greatest" },
};

export const HAND_AND_LIFE_CARDS: readonly WrittenOut[] = [
  does(
    "Agonizing Remorse",
    "10m9yc8",
    [SHOW_HAND, put(pick(allOf(inHand(TARGET, NONLAND), all(inGraveyard(TARGET)))), "exile"), losing(1)],
    AN_OPPONENT_TARGET,
  ),
  does(
    "Withering Gaze",
    "1azj9h1",
    [SHOW_HAND, drawing(count(inHand(TARGET, anyOf([{ subtypes: ["Forest"] }, { colors: ["G"] }]))))],
    AN_OPPONENT_TARGET,
  ),
  does(
    "Baleful Stare",
    "04g2wrb",
    [SHOW_HAND, drawing(count(inHand(TARGET, anyOf([{ subtypes: ["Mountain"] }, { colors: ["R"] }]))))],
    AN_OPPONENT_TARGET,
  ),
  does("Forget", "1scnk2f", [discarding(2, TARGET, "gone"), drawing(count(saved("gone")), TARGET)], A_PLAYER),
  does("Dream Cache", "1co86rd", [
    drawing(3),
    select(pick(inHand("you"), 2), "two"),
    put(saved("two"), "library", { position: "either" }),
  ]),
  does(
    "Choice of Damnations",
    "06ex9j5",
    [
      { do: "choose", who: TARGET, choice: "number", as: "stake" },
      {
        do: "may",
        effects: [losing(howManyOf("stake"), TARGET)],
        otherwise: [
          select(pick(heldBy(TARGET, PERMANENT), howManyOf("stake")), "kept", TARGET),
          { do: "sacrifice", who: TARGET, what: besides(saved("kept"), { ...PERMANENT, controller: TARGET }) },
        ],
      },
    ],
    AN_OPPONENT_TARGET,
  ),
  does("Tainted Sigil", "1n2dkst", [gaining({ amount: "history", of: { event: "lose life" }, total: true })]),
  does(
    "Hint of Insanity",
    "0khomoo",
    [
      SHOW_HAND,
      {
        do: "discard",
        who: TARGET,
        what: playersWhere(inHand(TARGET, NONLAND), atLeast(count(inHand(TARGET, namesakeOf("each"))), 2)),
      },
    ],
    A_PLAYER,
  ),
  does("Strongarm Tactics", "0nm5zrj", [
    discarding(1, "each player", "gone"),
    losing(4, playersWhere("each player", negated(exists(those("gone", { ...CREATURE, owner: "each" }))))),
  ]),
  does(
    "Lumengrid Augur",
    "1dpz8up",
    [
      drawing(1, TARGET),
      discarding(1, TARGET, "gone"),
      onlyIf(exists(those("gone", ARTIFACT)), [{ do: "untap", what: "self" }]),
    ],
    A_PLAYER,
  ),
  does(
    "Check for Traps",
    "1xxc33c",
    [
      SHOW_HAND,
      exiling(pick(inHand(TARGET, NONLAND)), "gone"),
      onlyIf(
        exists(those("gone", anyOf([{ types: ["instant"] }, { keywords: ["flash"] }]))),
        [losing(1, TARGET)],
        [losing(1)],
      ),
    ],
    AN_OPPONENT_TARGET,
  ),
  does(
    "Last Rites",
    "14xlruj",
    [
      { do: "discard", what: anyNumber(inHand("you")), as: "gone" },
      SHOW_HAND,
      select(pick(inHand(TARGET, NONLAND), count(saved("gone"))), "picked"),
      { do: "discard", who: TARGET, what: saved("picked") },
    ],
    A_PLAYER,
  ),
  does("Noxious Vapors", "06frglc", [
    revealing(inHand("actor"), undefined, "each player"),
    ...COLORS.map((color) =>
      select(pick(inHand("actor", { colors: [color], implied: "colors" })), color, "each player"),
    ),
    {
      do: "discard",
      who: "each player",
      what: besides(allOf(...COLORS.map((color) => saved(color))), cardsIn("hand", "actor", NONLAND)),
    },
  ]),
  means(
    "Rakdos Augermage",
    "0vlr5mh",
    activated(
      { tap: true },
      {
        targets: [AN_OPPONENT_TARGET],
        effects: [
          revealing(inHand("you")),
          { do: "discard", what: pick(inHand("you"), 1, { by: TARGET }) },
          SHOW_HAND,
          { do: "discard", who: TARGET, what: pick(inHand(TARGET), 1, { by: "you" }) },
        ],
      },
      { timing: "sorcery" },
    ),
  ),
  does(
    "Scrying Glass",
    "0jv8di8",
    [
      { do: "choose", choice: "number", least: 1, as: "guess" },
      { do: "choose", choice: "color" },
      SHOW_HAND,
      onlyIf(compare(count(inHand(TARGET, { chosen: "color" })), "=", howManyOf("guess")), [DRAW]),
    ],
    AN_OPPONENT_TARGET,
  ),
  does(
    "Mindblaze",
    "1xtzx1p",
    [
      { do: "choose", choice: "name", names: { kind: "card", ...NONLAND } },
      { do: "choose", choice: "number", least: 1, as: "guess" },
      revealing(all(cardsIn("library", TARGET)), undefined, TARGET),
      onlyIf(compare(count(all(cardsIn("library", TARGET, { chosen: "name" }))), "=", howManyOf("guess")), [
        dealing(8, TARGET),
      ]),
      shuffling(TARGET),
    ],
    A_PLAYER,
  ),
  does(
    "Psychic Theft",
    "0qd269e",
    [
      SHOW_HAND,
      exiling(pick(inHand(TARGET, INSTANT_OR_SORCERY)), "gone"),
      ruleFor(saved("gone"), { rule: "may play", spell: NONLAND }, "forever"),
      atNext("end", put(those("gone", { zone: "exile" }), "hand")),
    ],
    A_PLAYER,
  ),
  means(
    "Planeswalker's Mischief",
    "16sdubq",
    activated(
      { mana: "{3}{U}" },
      {
        targets: [AN_OPPONENT_TARGET],
        effects: [
          revealing(pick(inHand(TARGET), 1, { random: true }), "shown", TARGET),
          onlyIf(matches(saved("shown"), INSTANT_OR_SORCERY), [
            exiling(saved("shown"), "gone"),
            ruleFor(saved("gone"), { rule: "may play", spell: NONLAND, cost: {} }, "forever"),
            atNext("end", put(those("gone", { zone: "exile" }), "hand")),
          ]),
        ],
      },
      { timing: "sorcery" },
    ),
  ),
  does("Tinybones, Trinket Thief", "0sm40ls", [
    losing(10, playersWhere("each opponent", negated(exists(inHand("each"))))),
  ]),
  does("Stinging Study", "1023lav", [
    select(pick(all({ status: ["commander"], owner: "you", zone: ["battlefield", "command"] })), "commander"),
    drawing(statOf("mana value", saved("commander"))),
    losing(statOf("mana value", saved("commander"))),
  ]),
  does("Lifestream's Blessing", "0ouor3t", [
    drawing(POWER_AS_CAST),
    onlyIf(selfIs({ castFrom: "exile" }), [gaining(times(2, POWER_AS_CAST))]),
  ]),
  does(
    "Psychic Transfer",
    "0qrteq9",
    [
      onlyIf(compare(gap(statOf("life", "you"), statOf("life", TARGET)), "<=", 5), [
        { do: "exchange life", who: "you", with: TARGET },
      ]),
    ],
    A_PLAYER,
  ),
  does(
    "Profane Transfusion",
    "0vw4dlm",
    [
      { do: "exchange life", who: TARGET, with: TARGET },
      {
        do: "note",
        amount: lead(
          { amount: "stat", stat: "life", of: TARGET, take: "greatest" },
          { amount: "stat", stat: "life", of: TARGET, take: "least" },
        ),
        as: "gap",
      },
      {
        do: "create",
        token: {
          ...creatureToken(0, [], ["Horror"], { types: ["artifact", "creature"] }),
          except: [{ change: "set stats", power: howManyOf("gap"), toughness: howManyOf("gap") }],
        },
      },
    ],
    { players: "each player", count: 2 },
  ),
  does("False Cure", "0xk1c61", [
    { ...whenThisTurn({ event: "gain life" }, losing(times(2, "event amount"), "event player")), repeats: true },
  ]),
  does(
    "Haunt the Network",
    "1wblcvs",
    [
      {
        do: "create",
        token: creatureToken(1, [], ["Thopter"], { types: ["artifact", "creature"], abilities: [keyword("flying")] }),
        count: 2,
      },
      losing(count(heldBy("you", ARTIFACT)), TARGET),
      gaining(count(heldBy("you", ARTIFACT))),
    ],
    AN_OPPONENT_TARGET,
  ),
  does(
    "Rhystic Syphon",
    "0nz6h5y",
    [{ do: "pay", who: TARGET, cost: { mana: "{3}" }, otherwise: [losing(5, TARGET), gaining(5)] }],
    A_PLAYER,
  ),
  does("Rhystic Scrying", "12oxhax", [
    drawing(3),
    { do: "pay", who: "each player", cost: { mana: "{2}" }, as: "payers" },
    onlyIf(exists(saved("payers")), [discarding(3)]),
  ]),
  does("Coalition Victory", "1x4lv1v", [
    onlyIf(
      both(
        atLeast({ amount: "distinct", quality: "basic land type", among: heldBy("you", LAND) }, 5),
        atLeast({ amount: "distinct", quality: "color", among: all(YOUR_CREATURE) }, 5),
      ),
      [{ do: "win" }],
    ),
  ]),
  does(
    "Multiple Choice",
    "1wnxnnm",
    MULTIPLE_CHOICES.map((effects, at) => onlyIf(either([compare("X", "=", at + 1), atLeast("X", 4)]), effects)),
  ),
  does(
    "Boing!",
    "1axyyfx",
    [
      put(TARGET, "hand"),
      { do: "roll", sides: 6, as: "result" },
      onlyIf(compare(howManyOf("result"), "<=", 3), [{ do: "action", action: "scry", amount: howManyOf("result") }]),
    ],
    A_CREATURE,
  ),
  does("Zimone and Dina", "0zk637m", [
    DRAW,
    may(put(pick(inHand("you", LAND)), "battlefield", { tapped: true })),
    onlyIf(atLeast(count(heldBy("you", LAND)), 8), [
      DRAW,
      may(put(pick(inHand("you", LAND)), "battlefield", { tapped: true })),
    ]),
  ]),
  means(
    "Baba Lysaga, Night Witch",
    "05bs7w8",
    activated(
      { tap: true, actions: [{ do: "sacrifice", what: upTo(3, heldBy("you", PERMANENT)), as: "brew" }] },
      {
        effects: [
          onlyIf(atLeast({ amount: "distinct", quality: "card type", among: saved("brew") }, 3), [
            losing(3, "each opponent"),
            gaining(3),
            drawing(3),
          ]),
        ],
      },
    ),
  ),
  does("Wrath of the Skies", "0mt68oi", [
    addCounters("you", "X", "energy"),
    ...payingAnyAmount("energy", "paid"),
    destroying(all({ ...anyOf([ARTIFACT, CREATURE, ENCHANTMENT]), ...manaValueAtMost(howManyOf("paid")) })),
  ]),
];
