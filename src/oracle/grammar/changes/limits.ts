/** Statements that lift a limit of the rules, or set one, on what players and their spells and abilities may do. */

import type { Ref, RuleChange } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { map, oneOf, phrase, table, use } from "../../parser/combinators.ts";
import { all, merge } from "../../terms/filters.ts";
import { manaType } from "../nouns/numbers.ts";
import { someone } from "../nouns/players.ts";
import { objects } from "../nouns/things.ts";
import type { Statement } from "./spells.ts";
import { rule } from "./subject.ts";

function about(affects: Ref, change: RuleChange): Statement {
  return { affects, changes: [rule(change)] };
}

const those = map(objects, ({ ref }) => ref);

export const limitStatement: Parser<Statement> = oneOf<Statement>(
  table<Statement>({
    "spells and abilities your opponents control can't cause you to sacrifice permanents": about("you", {
      rule: "can't be made to sacrifice",
    }),
    "spells and abilities your opponents control can't cause their controller to search their library": about(
      "each opponent",
      { rule: "can't search by own effects" },
    ),
    "all damage is dealt to you as though its source had infect": about("you", { rule: "damaged as by infect" }),
    "players can't activate planeswalkers 's loyalty abilities": about(all({ types: ["planeswalker"] }), {
      rule: "can't activate",
      name: "loyalty",
    }),
    "you may activate equip abilities any time you could cast an instant": about(all({ controller: "you" }), {
      rule: "activates as an instant",
      name: "equip",
    }),
  }),
  phrase`if ${someone} would begin an extra turn , that player skips that turn instead`((who) =>
    about(who, { rule: "skips extra turns" }),
  ),
  phrase`combat damage that would be dealt by ${those} can't be prevented`((affects) =>
    about(affects, { rule: "unpreventable in combat" }),
  ),
  phrase`you may activate loyalty abilities of ${those} on any player's turn any time you could cast an instant`(
    (affects) => about(affects, { rule: "activates as an instant", name: "loyalty" }),
  ),
  phrase`for each ${manaType} in a cost , you may pay 2 life rather than pay that mana`((color) =>
    color === "C" ? undefined : about("you", { rule: "life for mana", color }),
  ),
  phrase`for each ${use("description")} , you may have that creature assign its combat damage as though it weren't blocked`(
    ({ filter }) => about(all(filter), { rule: "may assign as unblocked" }),
  ),
  phrase`your opponents can't block with ${use("description")}`(({ filter }) =>
    about(all(merge(filter, { controller: "each opponent" })), { rule: "can't block" }),
  ),
);
