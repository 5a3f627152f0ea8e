/** Single cards that destroy, exile or return permanents, or have them sacrificed. */

import type { Cost, EventPattern, Filter, Ref } from "../../../../cards/index.ts";
import {
  addCounters,
  asItEnters,
  atLeast,
  atNext,
  boost,
  CREATURE,
  count,
  DRAW,
  ENTERS,
  may,
  one,
  SELF,
  selfIs,
  TARGET,
  when,
  withCounters,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { compare, DIES } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { countersOn, HAS_BLESSING, inHand, ownerOf, pickOf, playersWhere, reflexively } from "./short-effects.ts";
import {
  ARTIFACT_OR_ENCHANTMENT,
  allOf,
  CREATURE_OR_PLANESWALKER,
  controllerOf,
  exiling,
  exists,
  howManyOf,
  inGraveyard,
  LAND,
  manaValueAtMost,
  NONLAND,
  onlyIf,
  put,
  statOf,
  those,
  upTo,
} from "./shorthand.ts";

const ENCHANTMENT: Filter = { types: ["enchantment"] };
const SELF_LEAVES: EventPattern = { event: "move", object: SELF, from: "battlefield" };
const WITH_FINALITY = put("event object", "battlefield", {
  controller: "you",
  counters: [{ counter: "finality", amount: 1 }],
});
const threeLife = (who: Ref): Cost => ({ actions: [{ do: "pay life", who, amount: 3 }] });
const _THEIR_CREATURES = all({ ...CREATURE, controller: "actor" });
const SNOW_RETURN = put(
  one(
    inGraveyard("you", {
      ...CREATURE_OR_PLANESWALKER,
      ...manaValueAtMost({ amount: "mana spent", from: { supertypes: ["snow"] } }),
    }),
  ),
  "battlefield",
);

/** Each player keeps as many as the player with the fewest has. */
function evenedOut(verb: "sacrifice" | "discard", of: (player: Ref) => Filter, as: string): Effects {
  const fewest = { amount: "least for one", of: "each player", value: count(all(of("each"))) } as const;
  return [
    { do: "select", who: "each player", what: pickOf(all(of("actor")), fewest), as },
    { do: verb, who: "each player", what: all({ ...of("actor"), ...not({ is: saved(as) }) }) },
  ];
}

export const REMOVAL_CARDS: readonly WrittenOut[] = [
  does("Estrid, the Masked", "11v736h", [
    { do: "mill", count: 7 },
    put(all(inGraveyard("you", { ...ENCHANTMENT, ...not({ subtypes: ["Aura"] }) })), "battlefield"),
    put(all(inGraveyard("you", { subtypes: ["Aura"] })), "battlefield"),
  ]),
  means(
    "Deathmist Raptor",
    "15t60h8",
    when(
      { event: "turn face up", object: { controller: "you" } },
      [
        may({
          do: "either",
          options: [[put("self", "battlefield")], [put("self", "battlefield", { faceDown: true })]],
        }),
      ],
      { zone: "graveyard" },
    ),
  ),
  means(
    "Lifeline",
    "1s5zufb",
    when({ ...DIES, object: CREATURE }, [atNext("end", put("event object", "battlefield", { controller: "owner" }))], {
      if: exists(all(CREATURE)),
    }),
  ),
  does("Quarantine Field", "01o3prt", [put(TARGET, "exile", { untilSelfLeaves: true })], {
    objects: { kind: "permanent", ...NONLAND, controller: "each opponent" },
    count: countersOn("self", "isolation"),
    min: 0,
  }),
  does("Nissa of Shadowed Boughs", "1layftu", [
    put(
      upTo(
        1,
        all({
          ...CREATURE,
          kind: "card",
          zone: ["hand", "graveyard"],
          owner: "you",
          ...manaValueAtMost(count(all({ ...LAND, controller: "you" }))),
        }),
      ),
      "battlefield",
      { counters: [{ counter: "+1/+1", amount: 2 }] },
    ),
  ]),
  does("Sarulf, Realm Eater", "1k2aal9", [
    {
      do: "may",
      effects: [{ do: "remove counters", on: "self", counter: "+1/+1", amount: "all", as: "removed" }],
      then: [
        onlyIf(atLeast(howManyOf("removed"), 1), [
          put(all({ kind: "permanent", other: true, ...NONLAND, ...manaValueAtMost(howManyOf("removed")) }), "exile"),
        ]),
      ],
    },
  ]),
  does("Nicol Bolas, Dragon-God", "0k8jtdi", [
    DRAW,
    put(pickOf(allOf(inHand("actor"), all({ kind: "permanent", controller: "actor" }))), "exile", {
      who: "each opponent",
    }),
  ]),
  does("Restore Balance", "1rcdubo", [
    ...evenedOut("sacrifice", (controller) => ({ ...LAND, controller }), "lands"),
    ...evenedOut("sacrifice", (controller) => ({ ...CREATURE, controller }), "creatures"),
    ...evenedOut("discard", (owner) => ({ kind: "card", zone: "hand", owner }), "cards"),
  ]),
  does("Golden Demise", "0jeig9b", [
    onlyIf(HAS_BLESSING, [boost(all({ ...CREATURE, controller: "each opponent" }), -2)], [boost(all(CREATURE), -2)]),
  ]),
  does("Selective Obliteration", "0qd3ipz", [
    {
      do: "for each",
      of: "each player",
      together: true,
      effects: [
        { do: "choose", who: "each", choice: "color" },
        {
          do: "select",
          what: all({
            kind: "permanent",
            controller: "each",
            noneOf: [{ status: ["colorless"] }, { status: ["monocolored"], chosen: "color" }],
          }),
          as: "doomed",
        },
      ],
    },
    put(saved("doomed"), "exile"),
  ]),
  does(
    "Gideon's Triumph",
    "0x38650",
    [
      {
        do: "sacrifice",
        who: TARGET,
        what: pickOf(
          all({
            ...CREATURE,
            controller: TARGET,
            ...anyOf([{ history: { event: "attack" } }, { history: { event: "block" } }]),
          }),
          {
            amount: "if",
            condition: exists(all({ types: ["planeswalker"], subtypes: ["Gideon"], controller: "you" })),
            then: 2,
            otherwise: 1,
          },
        ),
      },
    ],
    { players: "each opponent" },
  ),
  does(
    "Etrata, the Silencer",
    "0jluhxy",
    [
      exiling(TARGET, "exiled"),
      addCounters(saved("exiled"), 1, "hit"),
      onlyIf(atLeast(count(all({ kind: "card", zone: "exile", owner: "event player", counter: "hit" })), 3), [
        { do: "lose", who: "event player" },
      ]),
      put("self", "library"),
      { do: "shuffle", who: ownerOf("self") },
    ],
    { objects: { ...CREATURE, controller: "event player" } },
  ),
  does("Out of Time", "0leubu7", [
    { do: "untap", what: all(CREATURE) },
    { do: "phase out", what: all(CREATURE), untilSelfLeaves: true, as: "phased" },
    addCounters("self", howManyOf("phased"), "time"),
  ]),
  does("Cut Short", "1vzqwh3", [{ do: "destroy", what: TARGET }], {
    objects: anyOf([
      { types: ["planeswalker"], history: { event: "activate" } },
      { ...CREATURE, status: ["tapped"] },
    ]),
  }),
  does("Bound // Determined", "1pd58dc", [
    { do: "sacrifice", what: one(YOUR_CREATURE), as: "sacrificed" },
    put(upTo(statOf("colors", saved("sacrificed")), all(inGraveyard("you"))), "hand"),
    put("self", "exile"),
  ]),
  does("No Witnesses", "0cotrfr", [
    {
      do: "action",
      action: "investigate",
      who: playersWhere(
        "each player",
        compare(count(all({ ...CREATURE, controller: "each" })), "=", {
          amount: "greatest for one",
          of: "each player",
          value: count(all({ ...CREATURE, controller: "each" })),
        }),
      ),
    },
    { do: "destroy", what: all(CREATURE) },
  ]),
  does("Cosmic Intervention", "16i3pjq", [
    {
      do: "replace",
      replacement: {
        on: { ...DIES, object: { controller: "you" } },
        with: [
          { mod: "zone", to: "exile" },
          {
            mod: "then",
            effects: [
              { do: "select", what: all({ is: "event object", zone: "exile" }), as: "exiled" },
              atNext("end", put(saved("exiled"), "battlefield", { controller: "owner" })),
            ],
          },
        ],
      },
      until: "end of turn",
    },
  ]),
  does("Everything Comes to Dust", "00f0k9z", [
    put(
      all(
        anyOf([
          {
            ...CREATURE,
            ...not({ shares: { quality: "creature type", with: { ref: "used for", keyword: "convoke" } } }),
          },
          ARTIFACT_OR_ENCHANTMENT,
        ]),
      ),
      "exile",
    ),
  ]),
  does("Meathook Massacre II", "1tkhgfi", [{ do: "pay", cost: threeLife("you"), then: [WITH_FINALITY] }]),
  does("Meathook Massacre II", "09r0x47", [
    { do: "pay", who: controllerOf("event object"), cost: threeLife("actor"), otherwise: [WITH_FINALITY] },
  ]),
  does(
    "Hallowed Respite",
    "16nf4w0",
    [
      exiling(TARGET, "exiled"),
      put(saved("exiled"), "battlefield", { controller: "owner", as: "back" }),
      onlyIf(
        exists(those("back", { kind: "permanent", controller: "you" })),
        [addCounters(saved("back"), 1)],
        [{ do: "tap", what: saved("back") }],
      ),
    ],
    { objects: { ...CREATURE, ...not({ supertypes: ["legendary"] }) } },
  ),
  does("Portcullis", "1quxyno", [
    exiling("event object", "exiled"),
    {
      do: "delay",
      trigger: { on: [SELF_LEAVES] },
      body: { effects: [put(saved("exiled"), "battlefield", { controller: "owner" })] },
    },
  ]),
  does(
    "Back for Seconds",
    "1vpvwum",
    [
      onlyIf(selfIs({ paid: "bargain" }), [put(upTo(1, all({ is: TARGET, ...manaValueAtMost(4) })), "battlefield")]),
      put(all({ is: TARGET, zone: "graveyard" }), "hand"),
    ],
    { objects: inGraveyard("you", CREATURE), count: 2, min: 0 },
  ),
  means(
    "Pharika's Spawn",
    "042frhg",
    asItEnters([withCounters(2)], { if: selfIs({ paid: "escape" }) }),
    when({ ...ENTERS, object: { ...SELF, paid: "escape" } }, [
      {
        do: "sacrifice",
        who: "each opponent",
        what: one({ ...CREATURE, controller: "actor", ...not({ subtypes: ["Gorgon"] }) }),
      },
    ]),
  ),
  does("Psychic Pickpocket", "126byan", [
    { do: "action", action: "connive", what: "self" },
    reflexively([put(TARGET, "hand")], { objects: { kind: "permanent", ...NONLAND }, min: 0 }),
  ]),
  {
    card: "Blood on the Snow",
    hash: "1j0ybln",
    body: {
      effects: [],
      modes: {
        min: 1,
        max: 1,
        options: (["creature", "planeswalker"] as const).map((type) => ({
          effects: [{ do: "destroy", what: all({ types: [type] }) }, SNOW_RETURN],
        })),
      },
    },
  },
  does("Greenbelt Rampager", "1pnxot3", [
    onlyIf(
      atLeast(countersOn("you", "energy"), 2),
      [{ do: "remove counters", on: "you", counter: "energy", amount: 2 }],
      [put("self", "hand"), addCounters("you", 1, "energy")],
    ),
  ]),
  does("Azor's Gateway // Sanctum of the Sun", "1xjytak", [
    DRAW,
    put(pickOf(inHand("you")), "exile"),
    onlyIf(atLeast({ amount: "distinct", quality: "mana value", among: "exiled with self" }, 5), [
      { do: "gain life", amount: 5 },
      { do: "untap", what: "self" },
      { do: "transform", what: "self" },
    ]),
  ]),
];
