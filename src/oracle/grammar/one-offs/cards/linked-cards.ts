/** Single cards whose abilities go back to something that was exiled, tapped or attached earlier. */

import { type Ability, type Amount, CARD_TYPES, type KeywordName, type Ref } from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  atLeast,
  CREATURE,
  count,
  DRAW,
  gain,
  HITS_PLAYER,
  keyword,
  may,
  one,
  onSelf,
  SACRIFICE_SELF,
  SELF,
  saved,
  selfIs,
  TARGET,
  when,
  YOUR_CREATURE,
  YOUR_UPKEEP,
} from "../../../../cards/keywords/shorthand.ts";
import { sum } from "../../../terms/amounts.ts";
import { DIES as ANY_DEATH, both, matches, negated } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { always } from "../../abilities/static.ts";
import { landsAmong } from "../../changes/spells.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { copyOf, countersOn, inHand, lastingChange, playersWhere, reflexively } from "./short-effects.ts";
import {
  allOf,
  cardsIn,
  exiling,
  exists,
  gainsUntilEndOfTurn,
  howManyOf,
  INSTANT_OR_SORCERY,
  inGraveyard,
  LAND,
  manaValueAtMost,
  onlyIf,
  pick,
  put,
  ruleFor,
  SECOND_TARGET,
  select,
  statOf,
  tokenOf,
  topOf,
  upTo,
} from "./shorthand.ts";
import {
  cheaperBy,
  having,
  howMany,
  plusBoth,
  protectionFrom,
  replacing,
  sized,
  spellsOf,
  standing,
  thereIs,
  whileSo,
} from "./standing.ts";

const EXILED = saved("exiled");
const THE_EXILED_CARD: Ref = all({ is: { ref: "granter", exiled: true }, zone: "exile" });
const IN_EXILE = selfIs({ zone: "exile" });
const COMMON_KEYWORDS = [
  "flying",
  "first strike",
  "double strike",
  "deathtouch",
  "haste",
  "lifelink",
  "reach",
  "trample",
  "vigilance",
] as const;

/** 702.1c. */
function sharing(affects: Ref, asAmong: Ref, ...names: readonly KeywordName[]): Ability {
  return standing(affects, gain(...names.map((name) => ({ ...keyword(name), asAmong }))));
}

const VOYAGE = when(
  { event: "move", to: "battlefield", object: { ...LAND, controller: "you" } },
  [
    {
      do: "may",
      effects: [addCounters("self", 1, "voyage")],
      otherwise: [
        { do: "note", amount: countersOn("self", "voyage"), as: "voyages" },
        put("self", "battlefield", { counters: [{ counter: "+1/+1", amount: howManyOf("voyages") }] }),
        { do: "draw", count: howManyOf("voyages") },
      ],
    },
  ],
  { zone: "exile", if: IN_EXILE },
);

export const LINKED_CARDS: readonly WrittenOut[] = [
  does("Hofri Ghostforge", "0kdxah4", [
    {
      do: "try",
      effects: [exiling("event object", "exiled")],
      then: [
        {
          do: "create",
          token: copyOf(
            "event object",
            { change: "add types", subtypes: ["Spirit"] },
            gain(when({ event: "move", object: SELF, from: "battlefield" }, [put(THE_EXILED_CARD, "graveyard")])),
          ),
        },
      ],
    },
  ]),
  does("Timothar, Baron of Bats", "0tyg1ho", [
    {
      do: "pay",
      cost: { mana: "{1}", actions: [{ do: "move", what: "event object", to: "exile", as: "exiled" }] },
      then: [
        { do: "create", token: tokenOf(1, "B", ["Bat"], { abilities: [keyword("flying")] }), as: "bat" },
        lastingChange(
          saved("bat"),
          "forever",
          gain(when(HITS_PLAYER, [SACRIFICE_SELF, put(THE_EXILED_CARD, "battlefield", { tapped: true })])),
        ),
      ],
    },
  ]),
  does("Hellish Rebuke", "17pbaik", [
    gainsUntilEndOfTurn(
      all({ kind: "permanent", controller: "each opponent" }),
      when(
        {
          event: "damage",
          source: SELF,
          player: playersWhere("each player", matches({ ref: "granter" }, { castBy: "each" })),
        },
        [SACRIFICE_SELF, { do: "lose life", amount: 2 }],
      ),
    ),
  ]),
  does("Cosima, God of the Voyage // The Omenkeel", "1u90xmh", [
    { do: "may", effects: [exiling("self", "exiled")], then: [lastingChange(EXILED, "forever", gain(VOYAGE))] },
  ]),
  does("Cosima, God of the Voyage // The Omenkeel", "0wey9na", [
    exiling(topOf("event player", "event amount"), "exiled", "event player"),
    ruleFor(landsAmong(EXILED), { rule: "may play" }, "forever"),
  ]),
  does("Uvilda, Dean of Perfection // Nassari, Dean of Expression", "0pk8uct", [
    may(
      exiling(pick(inHand("you", INSTANT_OR_SORCERY)), "exiled"),
      addCounters(EXILED, 3, "hone"),
      lastingChange(
        EXILED,
        "forever",
        gain(
          when(YOUR_UPKEEP, [{ do: "remove counters", on: "self", counter: "hone", amount: 1 }], {
            zone: "exile",
            if: IN_EXILE,
          }),
          {
            kind: "triggered",
            zone: "exile",
            if: IN_EXILE,
            trigger: {
              on: [{ event: "remove counters", object: SELF, counter: "hone" }],
              while: selfIs(not({ counter: "hone" })),
            },
            effects: [{ do: "cast", what: "self", grants: [cheaperBy("{4}")] }],
          },
        ),
      ),
    ),
  ]),
  does("Ethereal Valkyrie", "0apua5m", [
    DRAW,
    put(pick(inHand("you")), "exile", { faceDown: true, as: "exiled" }),
    { do: "mark", what: EXILED, mark: "foretold" },
    lastingChange(
      EXILED,
      "forever",
      gain({
        kind: "cast option",
        name: "foretell",
        from: "exile",
        cost: { ownManaCost: true, reducedBy: 2 },
        if: selfIs(not({ status: ["entered this turn"] })),
      }),
    ),
  ]),
  does("Furious Rise", "0oc4j24", [
    select("exiled with self", "earlier"),
    exiling(topOf("you"), "exiled"),
    ruleFor(
      EXILED,
      { rule: "may play" },
      { while: negated(thereIs({ is: "exiled with self", ...not({ is: allOf(saved("earlier"), EXILED) }) })) },
    ),
  ]),
  does(
    "Calix, Destiny's Hand",
    "0tugsi7",
    [put(TARGET, "exile", { untilSelfLeaves: true, keeper: SECOND_TARGET })],
    { objects: { ...anyOf([CREATURE, { types: ["enchantment"] }]), ...not({ controller: "you" }) } },
    { objects: { types: ["enchantment"], controller: "you" } },
  ),
  means(
    "Mairsil, the Pretender",
    "04heu7w",
    standing("self", {
      change: "borrow abilities",
      of: all(cardsIn("exile", "you", { counter: "cage" })),
      oncePerTurn: true,
    }),
  ),
  means(
    "Kasmina, Enigma Sage",
    "1be1wfr",
    standing(all({ types: ["planeswalker"], controller: "you", other: true }), {
      change: "borrow abilities",
      of: "self",
      except: "nonloyalty",
    }),
  ),
  means(
    "Soulflayer",
    "1wg55z8",
    sharing("self", all({ ...CREATURE, is: "exiled with self" }), ...COMMON_KEYWORDS, "hexproof", "indestructible"),
  ),
  means(
    "Urborg Scavengers",
    "1i9qrjd",
    sharing("self", "exiled with self", ...COMMON_KEYWORDS, "hexproof", "indestructible", "menace"),
  ),
  means(
    "Eater of Virtue",
    "0v0xdvn",
    sharing("attached", "exiled with self", ...COMMON_KEYWORDS, "hexproof", "indestructible", "menace", "protection"),
  ),
  means(
    "Death-Mask Duplicant",
    "1r7ye8o",
    sharing(
      "self",
      "exiled with self",
      "flying",
      "fear",
      "first strike",
      "double strike",
      "haste",
      "landwalk",
      "protection",
      "trample",
    ),
  ),
  means(
    "Cairn Wanderer",
    "1f2gw9s",
    sharing(
      "self",
      all(cardsIn("graveyard", undefined, CREATURE)),
      ...COMMON_KEYWORDS,
      "fear",
      "landwalk",
      "protection",
      "shroud",
    ),
  ),
  means(
    "Keen-Eyed Curator",
    "1id8089",
    whileSo(
      atLeast({ amount: "distinct", quality: "card type", among: "exiled with self" }, 4),
      "self",
      plusBoth(4),
      having("trample"),
    ),
  ),
  means(
    "Veteran Survivor",
    "1sv6yso",
    whileSo(atLeast(count("exiled with self"), 3), "self", plusBoth(3), having("hexproof")),
  ),
  means(
    "Mirror Golem",
    "0e137zn",
    ...CARD_TYPES.map((type) =>
      whileSo(matches("exiled with self", { types: [type] }), "self", protectionFrom({ types: [type] })),
    ),
  ),
  means(
    "Cemetery Prowler",
    "0ng3xuc",
    always(spellsOf("you"), {
      rule: "costs less",
      mana: "{1}",
      times: sum(
        ...CARD_TYPES.map(
          (type): Amount => ({
            amount: "if",
            condition: both(matches("affected", { types: [type] }), matches("exiled with self", { types: [type] })),
            then: 1,
            otherwise: 0,
          }),
        ),
      ),
    }),
  ),
  means(
    "Sutured Ghoul",
    "0ytox4n",
    onSelf([sized(statOf("power", "exiled with self"), statOf("toughness", "exiled with self"))], { defining: true }),
  ),
  means(
    "Ludevic, Necrogenius // Olag, Ludevic's Hubris",
    "0nnw18z",
    activated(
      {
        mana: "{X}{U}{U}{B}{B}",
        nonzeroX: true,
        actions: [{ do: "move", what: pick(all(inGraveyard("you", CREATURE)), "X"), to: "exile" }],
      },
      { effects: [{ do: "transform", what: "self" }] },
      { timing: "sorcery" },
    ),
  ),
  means(
    "Ludevic, Necrogenius // Olag, Ludevic's Hubris",
    "1qorrqv",
    replacing(
      { event: "transform", object: SELF },
      {
        mod: "then",
        effects: [
          { do: "note", amount: howMany({ ...CREATURE, is: "exiled with self" }), as: "bodies" },
          select(one({ ...CREATURE, is: "exiled with self" }), "model"),
          onlyIf(exists(saved("model")), [
            lastingChange("self", "forever", {
              change: "copy",
              of: saved("model"),
              except: [
                { change: "name", name: "Olag, Ludevic's Hubris" },
                sized(4),
                { change: "add types", supertypes: ["legendary"], subtypes: ["Zombie"] },
                { change: "add colors", colors: ["U", "B"] },
              ],
            }),
          ]),
          addCounters("self", howManyOf("bodies")),
        ],
      },
    ),
  ),
  does("Nihiloor", "1lftors", [
    {
      do: "for each",
      of: "each opponent",
      together: true,
      effects: [
        select("each", "victim"),
        { do: "tap", what: upTo(1, all({ ...YOUR_CREATURE, ...not({ status: ["tapped"] }) })), as: "tapped" },
        onlyIf(exists(saved("tapped")), [
          reflexively(
            [
              lastingChange(
                TARGET,
                { while: selfIs({ zone: "battlefield", controller: "you" }) },
                { change: "control", by: "you" },
              ),
            ],
            {
              objects: {
                ...CREATURE,
                controller: saved("victim"),
                compare: [{ stat: "power", op: "<=", to: statOf("power", saved("tapped")) }],
              },
            },
          ),
        ]),
      ],
    },
  ]),
  means(
    "Aradesh, the Founder",
    "0v6al46",
    when(
      { event: "attack", object: YOUR_CREATURE },
      [
        gainsUntilEndOfTurn("event object", keyword("double strike")),
        onlyIf(atLeast(statOf("power", "event object"), 4), [DRAW]),
      ],
      {
        if: atLeast(
          {
            amount: "history",
            of: { event: "action", name: "enlist", source: { is: "event object" } },
            thisCombat: true,
          },
          1,
        ),
      },
    ),
  ),
  means(
    "Dawn Evangel",
    "1tlurns",
    when({ ...ANY_DEATH, object: CREATURE }, [put(TARGET, "hand")], {
      if: matches({ ref: "attachments", of: "event object" }, { subtypes: ["Aura"], controller: "you" }),
      targets: [{ objects: inGraveyard("you", { ...CREATURE, ...manaValueAtMost(2) }) }],
    }),
  ),
  does(
    "Hot Pursuit",
    "0n2eoo7",
    [
      { do: "action", action: "suspect", what: TARGET },
      ruleFor(TARGET, { rule: "goaded" }, { while: selfIs({ zone: "battlefield" }) }),
    ],
    { objects: { ...CREATURE, controller: "each opponent" } },
  ),
  does("Hot Pursuit", "1xd2bqz", [
    select(all({ ...CREATURE, ...anyOf([{ status: ["goaded"] }, { mark: "suspected" }]) }), "taken"),
    lastingChange(saved("taken"), "end of turn", { change: "control", by: "you" }),
    { do: "untap", what: saved("taken") },
    gainsUntilEndOfTurn(saved("taken"), keyword("haste")),
  ]),
];
