/** Instructions that split some objects in two: piles, and "sacrifices the rest". */

import type { Effect, Ref } from "../../cards/index.ts";
import { oneOf, phrase, saveName, table } from "../parser/combinators.ts";
import { all, merge, not } from "../phrases/filters.ts";
import { field } from "../phrases/rewrite.ts";
import { chosen, objects, players } from "../phrases/things.ts";
import { type Effects, type Instruction, who } from "./acting.ts";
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

/** 700.3: one player picks what goes in the first pile, and the other picks a pile. */
export const piles: Instruction =
  phrase`${divider} separates ${objects} into two piles . put one pile ${destination} and the other ${destination}`(
    (player, cards, first, second, c): Effects => {
      const [by, one, other] = ["by", "one", "other"].map((part) => saveName(c) + part) as [string, string, string];
      const saved = (name: string): Ref => ({ ref: "saved", name });
      const take = (taken: string, left: string): Effect[] => [
        { do: "move", what: saved(taken), ...first },
        { do: "move", what: saved(left), ...second },
      ];
      c.scope = { ...c.scope, mentions: [] };
      return [
        { do: "select", what: player, as: by },
        { do: "select", who: saved(by), what: { ref: "chosen", from: cards.ref, count: "any" }, as: one },
        { do: "select", what: all({ is: cards.ref, ...not({ is: saved(one) }) }), as: other },
        { do: "either", options: [take(one, other), take(other, one)] },
      ];
    },
  );
