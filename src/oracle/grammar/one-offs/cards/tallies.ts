/** Single cards that take stock of keywords, or of the players who have lost life. */

import type { Amount, KeywordName, Ref } from "../../../../cards/index.ts";
import { CREATURE, count, gain, keyword, onSelf, YOUR_CREATURE } from "../../../../cards/keywords/shorthand.ts";
import { negative, sum } from "../../../terms/amounts.ts";
import { compare } from "../../../terms/conditions.ts";
import { all } from "../../../terms/filters.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { onlyIf } from "./shorthand.ts";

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

export const TALLY_CARDS: readonly WrittenOut[] = [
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
