/** Single cards that take stock of keywords, life, permanents or a graveyard. */

import type { Amount, Effect, KeywordName, Ref } from "../../../../cards/index.ts";
import {
  atLeast,
  CREATURE,
  count,
  gain,
  keyword,
  may,
  one,
  onSelf,
  when,
  YOUR_CREATURE,
  YOUR_UPKEEP,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum } from "../../../terms/amounts.ts";
import { compare } from "../../../terms/conditions.ts";
import { all } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { onlyIf, put, statOf } from "./shorthand.ts";

const ODRICS_LIST: readonly KeywordName[] = [
  "flying",
  "first strike",
  "double strike",
  "deathtouch",
  "haste",
  "hexproof",
  "indestructible",
  "lifelink",
  "menace",
  "reach",
  "trample",
  "vigilance",
];
const BLOODED = all({ ...CREATURE, kind: "card", zone: "exile", counter: "blood" });
const lostLife = (player?: Ref): Amount => ({ amount: "history", of: { event: "lose life", player }, distinct: true });

const KEPT_TYPES = ["artifact", "creature", "enchantment", "land"] as const;
const LIFE_LEAD = sum(
  statOf("life", "you"),
  negative({ amount: "stat", stat: "life", of: "each opponent", take: "greatest" }),
);

export const TALLY_CARDS: readonly WrittenOut[] = [
  means(
    "Roiling Horror",
    "0nyv914",
    onSelf([{ change: "set stats", power: LIFE_LEAD, toughness: LIFE_LEAD }], { defining: true }),
  ),
  does("Cataclysm", "110al4w", [
    ...KEPT_TYPES.map(
      (type): Effect => ({
        do: "select",
        who: "each player",
        what: one({ types: [type], controller: "actor" }),
        as: type,
      }),
    ),
    {
      do: "sacrifice",
      who: "each player",
      what: all({ kind: "permanent", controller: "actor", noneOf: KEPT_TYPES.map((type) => ({ is: saved(type) })) }),
    },
  ]),
  means(
    "Nether Shadow",
    "0n3s35y",
    when(YOUR_UPKEEP, [may(put("self", "battlefield"))], {
      zone: "graveyard",
      if: atLeast(count({ ref: "graveyard top", of: "you", filter: CREATURE }), 3),
    }),
  ),
  does("Odric, Blood-Cursed", "0zrmepk", [
    {
      do: "create",
      token: { token: "predefined", name: "Blood" },
      count: sum(
        ...ODRICS_LIST.map(
          (name): Amount => ({ amount: "least", of: [1, count(all({ ...YOUR_CREATURE, keywords: [name] }))] }),
        ),
      ),
    },
  ]),
  means(
    "Rayami, First of the Fallen",
    "1jdti2z",
    onSelf([gain(...[...ODRICS_LIST, "protection" as const].map((name) => ({ ...keyword(name), asAmong: BLOODED })))]),
  ),
  // A player who has since left the game still counts.
  does("Teysa, Opulent Oligarch", "0wvgg4e", [
    { do: "action", action: "investigate", amount: sum(lostLife(), negative(lostLife({ ref: "team", of: "you" }))) },
  ]),
  does("Ludevic, Necro-Alchemist", "17sk0tm", [
    onlyIf(compare(lostLife(), ">", lostLife("you")), [
      { do: "may", who: "event player", effects: [{ do: "draw", who: "actor", count: 1 }] },
    ]),
  ]),
];
