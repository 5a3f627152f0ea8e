/** Single cards that reach every player, or every creature or spell on one side of the table. */

import type { Amount, Filter, Ref } from "../../../../cards/index.ts";
import { count, when, YOUR_CREATURE } from "../../../../cards/keywords/shorthand.ts";
import { compare } from "../../../terms/conditions.ts";
import { all, anyOf } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import { always } from "../../abilities/static.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { drawing, OPPOSING_CREATURE } from "./common-steps.ts";
import { dealing, inHand, isAmong, playersWhere } from "./short-effects.ts";
import { LAND, select, tokenOf } from "./shorthand.ts";
import { plusBoth, spellsOf, standing } from "./standing.ts";

const HIGHEST: Amount = { amount: "greatest for one", of: "each player", value: "secret number" };
const LOWEST: Amount = { amount: "least for one", of: "each player", value: "secret number" };
const ABOVE_LOWEST: Ref = playersWhere("each player", compare("secret number", ">", LOWEST));
const PERMANENT_SPELL: Filter = anyOf(
  (["artifact", "battle", "creature", "enchantment", "planeswalker"] as const).map((type) => ({ types: [type] })),
);

export const WHOLE_TABLE_CARDS: readonly WrittenOut[] = [
  does("Wheel of Misfortune", "0ulyygr", [
    { do: "choose", who: "each player", choice: "number", secret: true },
    dealing(HIGHEST, playersWhere("each player", compare("secret number", "=", HIGHEST))),
    { do: "discard", who: ABOVE_LOWEST, what: inHand("actor") },
    drawing(7, ABOVE_LOWEST),
  ]),
  means(
    "Moraug, Fury of Akoum",
    "0sj0yjw",
    standing(
      all(YOUR_CREATURE),
      plusBoth({ amount: "history", of: { event: "attack", object: { is: "affected" } } }, 0),
    ),
  ),
  means(
    "Moraug, Fury of Akoum",
    "1w4k0mh",
    when(
      { event: "move", object: { ...LAND, controller: "you" }, to: "battlefield" },
      [{ do: "extra combat", atStart: [{ do: "untap", what: all(YOUR_CREATURE) }] }],
      {
        if: {
          test: "and",
          of: [isAmong("you", "active player"), { test: "step", steps: ["precombat main", "postcombat main"] }],
        },
      },
    ),
  ),
  does("Ezuri's Predation", "14qvaty", [
    select(all(OPPOSING_CREATURE), "prey"),
    { do: "create", token: tokenOf(4, "G", ["Phyrexian", "Beast"]), count: count(saved("prey")), as: "beasts" },
    { do: "fight", what: saved("beasts"), with: saved("prey"), pairedOff: true },
  ]),
  means(
    "Defiler of Vigor",
    "1x3h3a3",
    always(spellsOf("you", { ...PERMANENT_SPELL, colors: ["G"] }), {
      rule: "additional cost",
      cost: { actions: [{ do: "pay life", amount: 2 }] },
      saves: "{G}",
    }),
  ),
  means(
    "Drana and Linvala",
    "1scrtc9",
    standing("self", { change: "borrow abilities", of: all(OPPOSING_CREATURE), anyColor: true }),
  ),
];
