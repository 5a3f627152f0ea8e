/** Instructions that split some objects in two: piles, and "sacrifices the rest". */

import type { Ref } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { type Context, oneOf, phrase, saveName, table } from "../../parser/combinators.ts";
import { all, merge, not } from "../../terms/filters.ts";
import { field } from "../../terms/search.ts";
import { chosen, described, objects, players } from "../nouns/things.ts";
import { type Effects, type Instruction, who } from "./deeds.ts";
import { destination } from "./destinations.ts";

/** "An opponent", whom you pick as the effect happens. */
export const AN_OPPONENT: Ref = { ref: "chosen", from: "each opponent", count: 1 };

const divider = oneOf<Ref>(
  table({ "an opponent": AN_OPPONENT }),
  phrase`${players}`(({ ref, plural }) => (plural ? undefined : ref)),
);

const keeping = table({
  ", then sacrifice(s) the rest|and sacrifice(s) the rest": "sacrifice",
  ", then discard(s) the rest|and discard(s) the rest": "discard",
});

/** What a player does: "chooses two lands they control, then sacrifices the rest". */
export const keepingSome: Instruction = phrase`choose(s) ${chosen()} ${keeping}`(
  (kept, verb, c): Effects | undefined => {
    const name = saveName(c);
    const { filter = {} } = kept;
    const isOwn = verb === "sacrifice" ? filter.controller !== undefined : filter.zone === "hand";
    if (!isOwn || field(field(kept.ref, "from"), "ref") !== "all") return undefined;
    c.scope = { ...c.scope, mentions: c.scope.mentions.filter(({ sort }) => sort === "player") };
    return [
      { do: "select", ...who(c), what: kept.ref, as: name },
      { do: verb, ...who(c), what: all(merge(filter, not({ is: { ref: "saved", name } }))) },
    ];
  },
);

/** 700.3: the divider picks what goes in the first pile, and the chooser picks which pile gets which fate. */
function inPiles(
  c: Context,
  divider: Ref,
  objects: Ref,
  chooser: Ref,
  fates: (taken: Ref, left: Ref) => Effects,
): Effects {
  const [by, one, other] = ["by", "one", "other"].map((part) => saveName(c) + part) as [string, string, string];
  const saved = (name: string): Ref => ({ ref: "saved", name });
  c.scope = { ...c.scope, mentions: [] };
  return [
    { do: "select", what: divider, as: by },
    { do: "select", who: saved(by), what: { ref: "chosen", from: objects, count: "any" }, as: one },
    { do: "select", what: all({ is: objects, ...not({ is: saved(one) }) }), as: other },
    { do: "either", who: chooser, options: [fates(saved(one), saved(other)), fates(saved(other), saved(one))] },
  ];
}

export const piles: Instruction = oneOf(
  phrase`${divider} separates ${objects} into two piles . put one pile ${destination} and the other ${destination}`(
    (player, cards, first, second, c) =>
      inPiles(c, player, cards.ref, "you", (taken, left) => [
        { do: "move", what: taken, ...first },
        { do: "move", what: left, ...second },
      ]),
  ),
  phrase`separate ${objects} into two piles . ${divider} sacrifices all ${described} in the pile of their choice`(
    (whole, player, { filter }, c) =>
      same(merge(filter, { controller: player }), whole.filter)
        ? inPiles(c, "you", whole.ref, player, (what) => [{ do: "sacrifice", who: player, what }])
        : undefined,
  ),
);
