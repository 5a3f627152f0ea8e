/** Instructions that go round the table, or go on until something stops them. */

import type { Effect, Ref } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { map, oneOf, phrase, table, use } from "../../parser/combinators.ts";
import { negated } from "../../terms/conditions.ts";
import { all } from "../../terms/filters.ts";
import { saved } from "../../terms/references.ts";
import type { Effects, Thing } from "../../tree/meanings.ts";

export const FRIENDS = saved("friends");
export const FOES: Ref = {
  ref: "where",
  of: "each player",
  condition: negated({ test: "among", what: "each", among: FRIENDS }),
};

/** These mean something only after the choice below, without which the card is refused. */
export const friendsOrFoes: Parser<Thing> = map(table({ "each friend": FRIENDS, "each foe": FOES }), (ref) => ({
  ref,
  sort: "player",
  plural: true,
}));

export const CHOOSE_FRIENDS: Effect = {
  do: "select",
  what: { ref: "chosen", from: "each player", count: "any" },
  role: "friend",
  as: "friends",
};

export const FLIP_UNTIL_LOST: Effect = { do: "process", effects: [{ do: "flip", then: [{ do: "again" }] }] };

export const processes: Parser<Effects> = oneOf<Effects>(
  table<Effects>({
    "for each player , choose friend or foe": [CHOOSE_FRIENDS],
    "flip a coin until you lose a flip": [FLIP_UNTIL_LOST],
  }),
  phrase`starting with you , each player may put (a|an) ${use("description")} from their hand onto the battlefield . repeat this process until no one puts a card onto the battlefield`(
    ({ filter }) => {
      const what: Ref = { ref: "chosen", from: all({ ...filter, zone: "hand", owner: "actor" }), count: 1 };
      const offer: Effect = {
        do: "may",
        who: "actor",
        effects: [{ do: "move", who: "actor", what, to: "battlefield" }],
        then: [{ do: "again" }],
      };
      return filter.kind === "card" ? [{ do: "process", effects: [{ do: "in turn", effects: [offer] }] }] : undefined;
    },
  ),
);
