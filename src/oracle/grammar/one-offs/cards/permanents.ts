/** Single cards that change permanents, or move them to or from the battlefield. */

import type { Ability, Color, Cost, EventPattern, Filter, Ref } from "../../../../cards/index.ts";
import { COLORS, ZONES } from "../../../../cards/index.ts";
import {
  addCounters,
  asItEnters,
  CREATURE,
  DRAW,
  keyword,
  may,
  one,
  TARGET,
  when,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { both, DIES, matches, negated } from "../../../terms/conditions.ts";
import { all, anyOf, merge, not, PERMANENT_TYPED } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  ARTIFACT_OR_ENCHANTMENT,
  anyNumber,
  controllerOf,
  exists,
  gainsUntilEndOfTurn,
  inGraveyard,
  manaValueAtMost,
  NONLAND,
  onlyIf,
  put,
  ruleFor,
  SECOND_TARGET,
  SHUFFLE,
  statOf,
  those,
  upTo,
} from "./shorthand.ts";

const DRAGON: Filter = { subtypes: ["Dragon"] };
const REVEAL_A_DRAGON: Cost = {
  actions: [{ do: "reveal", what: one({ ...DRAGON, kind: "card", zone: "hand", owner: "you" }) }],
};
const HAS_DRAGON = exists(all({ ...DRAGON, controller: "you" }));
const ENTERS_ITSELF: EventPattern = { event: "move", to: "battlefield", object: { is: "self" } };
const SOURCE_OF_COUNTERED: Ref = {
  ref: "where",
  of: all(anyOf([{ types: ["artifact"] }, CREATURE, { types: ["planeswalker"] }])),
  condition: exists(those("countered", { source: { is: "each" } })),
};

function protectionFrom(color: Color): Ability {
  return { ...keyword("protection"), filter: { colors: [color], implied: "colors" } };
}

export const PERMANENT_CARDS: readonly WrittenOut[] = [
  means(
    "Gilded Drake",
    "18o6msg",
    when(
      ENTERS_ITSELF,
      [
        {
          do: "try",
          effects: [{ do: "exchange control", what: "self", with: TARGET }],
          otherwise: [{ do: "sacrifice", what: "self" }],
        },
      ],
      { targets: [{ objects: { ...CREATURE, controller: "each opponent" }, min: 0 }], alwaysResolves: true },
    ),
  ),
  means(
    "Necromancy",
    "1ggittu",
    when(
      ENTERS_ITSELF,
      [
        {
          do: "apply",
          to: "self",
          until: "forever",
          changes: [
            { change: "add types", subtypes: ["Aura"] },
            { change: "gain", abilities: [{ ...keyword("enchant"), filter: { ...CREATURE, is: "put by self" } }] },
          ],
        },
        put(TARGET, "battlefield", { as: "raised" }),
        { do: "attach", what: "self", to: saved("raised") },
        {
          do: "delay",
          trigger: { on: [{ event: "move", from: "battlefield", object: { is: "self" } }] },
          body: { effects: [{ do: "sacrifice", who: controllerOf(saved("raised")), what: saved("raised") }] },
        },
      ],
      { if: matches("self", { zone: "battlefield" }), targets: [{ objects: inGraveyard("each player", CREATURE) }] },
    ),
  ),
  does(
    "Goblin Welder",
    "0bsfmd9",
    [
      onlyIf(both(exists(TARGET), exists(SECOND_TARGET)), [
        {
          do: "at once",
          effects: [
            { do: "sacrifice", who: controllerOf(TARGET), what: TARGET },
            put(SECOND_TARGET, "battlefield", { who: controllerOf(TARGET) }),
          ],
        },
      ]),
    ],
    { objects: { types: ["artifact"] } },
    { objects: inGraveyard(controllerOf(TARGET), { types: ["artifact"] }) },
  ),
  does("Agadeem's Awakening // Agadeem, the Undercrypt", "1ewdw4m", [put(TARGET, "battlefield")], {
    objects: inGraveyard("you", { ...CREATURE, ...manaValueAtMost("X") }),
    count: "any",
    group: "different mana values",
  }),
  does("Sepulchral Primordial", "0yctewi", [put(anyNumber(TARGET), "battlefield")], {
    objects: inGraveyard("each opponent", CREATURE),
    count: "any",
    group: "one for each player",
  }),
  does(
    "Emeria Shepherd",
    "1rwp1jk",
    [
      onlyIf(
        matches("event object", { subtypes: ["Plains"] }),
        [{ do: "may", effects: [put(TARGET, "battlefield")], otherwise: [may(put(TARGET, "hand"))] }],
        [may(put(TARGET, "hand"))],
      ),
    ],
    { objects: inGraveyard("you", merge(PERMANENT_TYPED, NONLAND)) },
  ),
  does(
    "Together Forever",
    "1xdocza",
    [
      {
        do: "delay",
        until: "end of turn",
        trigger: { on: [{ ...DIES, object: { is: TARGET } }] },
        body: { effects: [put("event object", "hand")] },
      },
    ],
    { objects: { ...CREATURE, counter: "any" } },
  ),
  does("Cloudstone Curio", "0qzqaw1", [
    may(
      put(
        one({
          controller: "you",
          shares: { quality: "permanent type", with: "event object" },
          ...not({ is: "event object" }),
        }),
        "hand",
      ),
    ),
  ]),
  means("Kogla and Yidaro", "1w84r86", {
    kind: "activated",
    zone: "hand",
    cost: { mana: "{2}{R}{G}", actions: [{ do: "discard", what: "self", as: "card" }] },
    targets: [{ objects: ARTIFACT_OR_ENCHANTMENT, min: 0 }],
    effects: [{ do: "destroy", what: TARGET }, put(those("card", { zone: "graveyard" }), "library"), SHUFFLE, DRAW],
  }),
  does("Akiri, Fearless Voyager", "0tw5o2h", [
    { do: "select", what: upTo(1, all({ subtypes: ["Equipment"], attachedTo: all(YOUR_CREATURE) })), as: "gear" },
    { do: "select", what: { ref: "host", of: saved("gear") }, as: "bearer" },
    { do: "unattach", what: saved("gear") },
    { do: "tap", what: saved("bearer") },
    gainsUntilEndOfTurn(saved("bearer"), keyword("indestructible")),
  ]),
  does(
    "Forge of Heroes",
    "1mscxkn",
    [
      addCounters(all({ is: TARGET, ...CREATURE }), 1),
      addCounters(all({ is: TARGET, types: ["planeswalker"] }), 1, "loyalty"),
    ],
    { objects: { status: ["commander", "entered this turn"] } },
  ),
  does("Ripples of Potential", "0igc2ze", [
    { do: "action", action: "proliferate", as: "grown" },
    { do: "phase out", what: anyNumber(those("grown", { controller: "you", history: { event: "add counters" } })) },
  ]),
  does("The Chain Veil", "1m0dnxa", [
    ruleFor(all({ types: ["planeswalker"], controller: "you" }), { rule: "extra loyalty activation" }, "end of turn"),
  ]),
  does(
    "Tishana's Tidebinder",
    "0gyjhdn",
    [
      { do: "counter", what: TARGET, as: "countered" },
      {
        do: "apply",
        to: SOURCE_OF_COUNTERED,
        changes: [{ change: "lose all abilities" }],
        until: { while: exists(all({ is: "self", zone: "battlefield" })) },
      },
    ],
    { objects: { kind: "ability" }, min: 0 },
  ),
  does("Tanazir Quandrix", "0rsx28q", [
    may({
      do: "apply",
      to: all({ ...YOUR_CREATURE, other: true }),
      changes: [{ change: "set stats", power: statOf("power", "self"), toughness: statOf("toughness", "self") }],
      until: "end of turn",
    }),
  ]),
  does(
    "Éowyn, Fearless Knight",
    "17e5aao",
    [
      put(TARGET, "exile"),
      ...COLORS.map((color) =>
        onlyIf(matches(TARGET, { colors: [color], implied: "colors" }), [
          gainsUntilEndOfTurn(all({ ...YOUR_CREATURE, supertypes: ["legendary"] }), protectionFrom(color)),
        ]),
      ),
    ],
    {
      objects: {
        ...CREATURE,
        controller: "each opponent",
        compare: [{ stat: "power", op: ">", to: statOf("power", "self") }],
      },
    },
  ),
  means(
    "Commander's Plate",
    "0tcnaoc",
    { kind: "static", affects: "attached", changes: [{ change: "boost", power: 3, toughness: 3 }] },
    ...COLORS.map(
      (color): Ability => ({
        kind: "static",
        affects: "attached",
        changes: [{ change: "gain", abilities: [protectionFrom(color)] }],
        if: both(
          exists(all({ status: ["commander"], owner: "you", zone: ZONES })),
          negated({ test: "commander color", color }),
        ),
      }),
    ),
  ),
  means(
    "Temple of the Dragon Queen",
    "0winrhb",
    asItEnters([{ mod: "pay", cost: REVEAL_A_DRAGON }], { if: HAS_DRAGON }),
    asItEnters([{ mod: "pay", cost: REVEAL_A_DRAGON, otherwise: [{ mod: "tapped" }] }], { if: negated(HAS_DRAGON) }),
  ),
];
