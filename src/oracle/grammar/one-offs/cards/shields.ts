/** Single cards that prevent damage, or change how much of it is dealt. */

import type { Amount, Effect, EventPattern, Modification, ReplacementAbility } from "../../../../cards/index.ts";
import {
  addCounters,
  CREATURE,
  creatureToken,
  keyword,
  SELF,
  saved,
  selfIs,
} from "../../../../cards/keywords/shorthand.ts";
import { compare, matches } from "../../../terms/conditions.ts";
import { anyOf, not } from "../../../terms/filters.ts";
import { means, type WrittenOut } from "../written-out.ts";
import { ownerOf } from "./short-effects.ts";
import { controllerOf, INSTANT_OR_SORCERY, put, select, tokenOf } from "./shorthand.ts";
import { ATTACHED, having, howMany, OTHERS_OF_YOURS, replacing, thereIs, whileSo } from "./standing.ts";

const PREVENT: Modification = { mod: "prevent" };
const DOUBLE: Modification = { mod: "multiply", amount: 2 };
const TO_IT: EventPattern = { event: "damage", object: SELF };
const HAS_COUNTER = selfIs({ counter: "+1/+1" });
const shedding = (amount: Amount): Effect => ({
  do: "remove counters",
  on: "self",
  counter: "+1/+1",
  amount,
  as: "shed",
});

/** The effects happen even if the damage can't be prevented (615.12). */
function preventing(on: EventPattern, ...then: readonly Effect[]): ReplacementAbility {
  return replacing(on, { mod: "prevent", then, countsUnprevented: true });
}

export const SHIELD_CARDS: readonly WrittenOut[] = [
  means("Ironscale Hydra", "1c32e00", preventing({ ...TO_IT, combat: true, source: CREATURE }, addCounters("self", 1))),
  means("Oathsworn Knight", "05mxyr0", {
    ...replacing(TO_IT, { mod: "prevent", once: true, then: [shedding(1)] }),
    if: HAS_COUNTER,
  }),
  means("Unbreathing Horde", "0qmtpdx", replacing(TO_IT, { mod: "prevent", once: true, then: [shedding(1)] })),
  means(
    "Sekki, Seasons' Guide",
    "1inumt4",
    preventing(TO_IT, shedding("event amount"), {
      do: "create",
      token: creatureToken(1, [], ["Spirit"]),
      count: "event amount",
    }),
  ),
  means(
    "Weeping Angel",
    "04umozt",
    preventing(
      { event: "damage", combat: true, source: SELF, object: CREATURE },
      select(ownerOf("event object"), "owner"),
      put("event object", "library"),
      { do: "shuffle", who: saved("owner") },
    ),
  ),
  means(
    "Hostility",
    "0c22l29",
    replacing(
      { event: "damage", source: { kind: "spell", controller: "you" }, player: "each opponent" },
      {
        mod: "prevent",
        then: [
          {
            do: "create",
            token: tokenOf(3, "R", ["Elemental", "Shaman"], { toughness: 1, abilities: [keyword("haste")] }),
            count: "event amount",
          },
        ],
      },
    ),
  ),
  means("Armored Transport", "0prooo4", replacing({ ...TO_IT, combat: true, source: { blocking: "self" } }, PREVENT)),
  means("Wall of Vapor", "099xrvg", replacing({ ...TO_IT, source: { blockedBy: "self" } }, PREVENT)),
  means("Bronze Horse", "0urcut8", {
    ...replacing({ ...TO_IT, source: { kind: "spell", targeting: "self" } }, PREVENT),
    if: thereIs(OTHERS_OF_YOURS),
  }),
  means("Callous Giant", "0n48hha", { ...replacing(TO_IT, PREVENT), if: compare("event amount", "<=", 3) }),
  means(
    "Plated Pegasus",
    "04gfdb5",
    replacing({ event: "damage", source: { kind: "spell" } }, { mod: "prevent", amount: 1 }),
  ),
  means("Battletide Alchemist", "0qfnzb3", {
    ...replacing(
      { event: "damage", player: "each player" },
      { mod: "prevent", amount: howMany({ subtypes: ["Cleric"], controller: "you" }) },
    ),
    optional: true,
  }),
  means(
    "Well-Laid Plans",
    "1pmebre",
    replacing(
      {
        event: "damage",
        object: CREATURE,
        source: {
          ...CREATURE,
          kind: "permanent",
          shares: { quality: "color", with: "event object" },
          ...not({ is: "event object" }),
        },
      },
      PREVENT,
    ),
  ),
  means(
    "Woolly Razorback",
    "09x38t4",
    { ...replacing({ event: "damage", combat: true, source: SELF }, PREVENT), if: selfIs({ counter: "ice" }) },
    whileSo(selfIs({ counter: "ice" }), "self", having("defender")),
  ),
  means(
    "Armament of Nyx",
    "15wyi6b",
    whileSo(matches("attached", { types: ["enchantment"] }), "attached", having("double strike")),
    replacing({ event: "damage", source: { ...ATTACHED, ...not({ types: ["enchantment"] }) } }, PREVENT),
  ),
  means(
    "Treacherous Link",
    "1ibiyxn",
    replacing({ event: "damage", object: ATTACHED }, { mod: "recipient", to: controllerOf("attached") }),
  ),
  means(
    "Forethought Amulet",
    "03px3ix",
    replacing({ event: "damage", source: INSTANT_OR_SORCERY, player: "you", atLeast: 3 }, { mod: "set", amount: 2 }),
  ),
  means(
    "Mechanized Warfare",
    "0mi7kn9",
    replacing(
      {
        event: "damage",
        source: { controller: "you", ...anyOf([{ colors: ["R"] }, { types: ["artifact"] }]) },
        player: "each opponent",
        object: { controller: "each opponent" },
      },
      { mod: "add", amount: 1 },
    ),
  ),
  means(
    "Inquisitor's Flail",
    "0m01n4z",
    replacing({ event: "damage", combat: true, source: not(ATTACHED), object: ATTACHED }, DOUBLE),
  ),
  means("Goldnight Castigator", "0sz8x4z", replacing({ event: "damage", player: "you" }, DOUBLE)),
  means("Goldnight Castigator", "1theni5", replacing(TO_IT, DOUBLE)),
];
