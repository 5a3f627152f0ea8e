/** The ability that melds a pair of cards (713.1a). Its "them" is its own permanent and the counterpart. */

import { type Condition, type Effect, type Filter, MELD_PAIRS, type MeldPair, type Ref } from "../../../cards/index.ts";
import { oneOf, type Parser, phrase, table } from "../../parser/combinators.ts";
import { both } from "../../terms/conditions.ts";
import { all } from "../../terms/filters.ts";
import { saved } from "../../terms/references.ts";
import { cardType } from "../nouns/type-words.ts";
import type { Instruction } from "./deeds.ts";

const YOURS: Filter = { kind: "permanent", owner: "you", controller: "you" };
const ATTACKING: Filter = { ...YOURS, status: ["attacking"] };

function pairBy(part: keyof MeldPair): Parser<MeldPair> {
  return table(Object.fromEntries(MELD_PAIRS.map((pair) => [pair[part], pair])));
}

const counterpart: Parser<Filter> = phrase`(a|an) ${cardType} named ${pairBy("counterpart")}`((type, pair) => ({
  types: [type],
  name: pair.counterpart,
}));

function bothAre(filter: Filter, other: Filter): Condition {
  return both(
    { test: "exists", of: all({ ...filter, is: "self" }) },
    { test: "exists", of: all({ ...filter, ...other }) },
  );
}

function exileAndMeld(pair: MeldPair, among: Filter, as: string): [Effect, Effect & { readonly do: "meld" }] {
  const other: Ref = { ref: "chosen", from: all({ ...among, name: pair.counterpart }), count: 1 };
  return [
    { do: "move", what: { ref: "both", of: ["self", other] }, to: "exile", as },
    { do: "meld", what: saved(as), into: pair.melded },
  ];
}

export const ownsMeldPair: Parser<Condition> = phrase`you both own and control ~ and ${counterpart}`((other) =>
  bothAre(YOURS, other),
);

const melding = phrase`exile them , then meld them into ${pairBy("melded")}`((pair) => pair);

export const meld: Instruction = oneOf<readonly Effect[]>(
  phrase`${melding}`((pair, c) => exileAndMeld(pair, YOURS, c.name)),
  phrase`if ~ and ${counterpart} are attacking , and you both own and control them , ${melding} . it enters tapped and attacking`(
    (other, pair, c) => {
      const [exile, enter] = exileAndMeld(pair, ATTACKING, c.name);
      return [
        { do: "if", condition: bothAre(ATTACKING, other), then: [exile, { ...enter, tapped: true, attacking: true }] },
      ];
    },
  ),
);
