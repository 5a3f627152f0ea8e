/** A static ability that reveals the turn's first draw, with the triggered abilities that are linked to it (603.11). */

import type { Ability } from "../../../cards/index.ts";
import { flag, many, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { YOUR_TURN } from "../../terms/conditions.ts";
import { framed } from "../nodes.ts";
import { indefinite } from "../nouns/determiners.ts";

const linked = framed(
  "nested ability",
  phrase`whenever you reveal ${indefinite} this way , ${use("body")}`(
    (object, body): Ability => ({
      ...body,
      kind: "triggered",
      trigger: {
        on: [{ event: "action", name: "reveal a first draw", player: "you", object, source: { is: "self" } }],
      },
    }),
  ),
);

const turns = table({ "each turn [as you draw it]": "any", "on each of your turns": "yours" });

export const firstDraw: Parser<readonly Ability[]> =
  phrase`${flag("you may")} reveal the first card you draw ${turns} . ${many(linked)}`((optional, when, triggers) => [
    {
      kind: "static",
      affects: "you",
      changes: [{ change: "rule", rule: "reveals first draw", ...(optional && { optional }) }],
      if: when === "yours" ? YOUR_TURN : undefined,
    },
    ...triggers,
  ]);
