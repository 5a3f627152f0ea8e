/** Instructions that exist for one card, and the conditions and amounts in them. */

import type { Amount, Condition, Filter } from "../../../cards/index.ts";
import { type ObjectMark, SECTORS } from "../../../cards/marks.ts";
import type { Ref } from "../../../cards/selection.ts";
import { oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { negated } from "../../terms/conditions.ts";
import { all, merge, not } from "../../terms/filters.ts";
import type { Amendment } from "../../tree/clauses.ts";
import type { Effects } from "../../tree/meanings.ts";
import { carriedOut, impliedObject } from "../nodes.ts";
import { counterKind, number } from "../nouns/numbers.ts";
import { objects } from "../nouns/things.ts";
import { subtype } from "../nouns/type-words.ts";
import { amend } from "../sentences/amendments.ts";
import { divider, inPiles } from "../verbs/dividing.ts";
import { oneOff } from "./one-off.ts";
import { ONE_OFF_VOTES } from "./votes.ts";

const inSector = (mark: ObjectMark): Ref => ({ ref: "all", filter: { types: ["creature"], mark } });

export const ONE_OFF_CLAUSES: Parser<Effects> = oneOf<Effects>(
  ONE_OFF_VOTES,
  oneOff(
    { "Artificial Evolution": "004duxc" },
    phrase`change the text of ${objects} by replacing all instances of one creature type with another . the new creature type can't be ${subtype}`(
      ({ ref }, notTo) => [{ do: "change text", what: ref, words: ["creature type"], notTo, until: "forever" }],
    ),
  ),
  oneOff(
    { "Space Beleren": "0qki2p4" },
    phrase`creatures in each sector can be blocked this turn only by creatures in the same sector`(() =>
      SECTORS.map((mark) => ({
        do: "apply",
        to: inSector(mark),
        changes: [{ change: "rule", rule: "can't be blocked", by: { noneOf: [{ mark }] } }],
        until: "end of turn",
      })),
    ),
  ),
  oneOff(
    { "Space Beleren": "0xfir3g" },
    phrase`put a ${counterKind} counter on each creature in the sector of your choice`((counter) => [
      {
        do: "either",
        options: SECTORS.map((mark) => [{ do: "add counters", on: inSector(mark), counter, amount: 1 }]),
      },
    ]),
  ),
  oneOff(
    { "Space Beleren": "0vg8ev1" },
    phrase`destroy all creatures in the sector of your choice`(() => [
      { do: "either", options: SECTORS.map((mark) => [{ do: "destroy", what: inSector(mark) }]) },
    ]),
  ),
  oneOff(
    { "Liliana of the Veil": "1h4nxga" },
    carriedOut(
      phrase`separate ${objects} into two piles . ${divider} sacrifices all permanents in the pile of their choice`(
        (whole, player, c) => inPiles(c, "you", whole.ref, player, (what) => [{ do: "sacrifice", who: player, what }]),
      ),
    ),
  ),
);

export const ONE_OFF_AMENDMENTS: Parser<Amendment> = oneOf<Amendment>(
  oneOff(
    { "Incubation Druid": "1d6dkyx" },
    phrase`if ${use("condition")} , add ${number} mana of that type instead`((condition, then) =>
      amend("add mana", (effect) => ({ ...effect, times: { amount: "if", condition, then, otherwise: 1 } })),
    ),
  ),
  oneOff(
    { "Tchotchke Elemental": "1sesvez" },
    phrase`use a unique item that completely fits on ~ for each knickknack counter`(() =>
      amend("add counters", (effect) => ({ ...effect, uniqueItem: true })),
    ),
  ),
);

export const ONE_OFF_CONDITIONS: Parser<Condition> = oneOff(
  { "Selvala, Heart of the Wilds": "1r8ytoi" },
  phrase`its power is greater than each other creature's power ${impliedObject()}`(({ ref: of }): Condition => {
    const rival: Filter = {
      types: ["creature"],
      compare: [{ stat: "power", op: ">=", to: { amount: "stat", stat: "power", of } }],
    };
    return negated({ test: "exists", of: all(merge(rival, not({ is: of }))) });
  }),
);

const YOUR_PERMANENTS = all({ kind: "permanent", controller: "you" });

export const ONE_OFF_AMOUNTS: Parser<Amount> = oneOff(
  { "Ambassador Blorpityblorpboop": "0zovp3h" },
  table<Amount>({
    "the total power of all stickers on permanents you control": {
      amount: "stickers",
      read: "power",
      on: YOUR_PERMANENTS,
    },
    "those stickers 's total toughness": { amount: "stickers", read: "toughness", on: YOUR_PERMANENTS },
  }),
);
