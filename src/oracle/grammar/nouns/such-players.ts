/** Some of the players: "opponents who lost life this turn". */

import type { Amount, Comparison, Condition, EventPattern, Filter, Ref } from "../../../cards/index.ts";
import { map, oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { compare, happened, negated } from "../../terms/conditions.ts";
import { all, isListable, merge } from "../../terms/filters.ts";
import { isRef } from "../../terms/references.ts";
import type { Thing } from "../../tree/meanings.ts";
import { framed, inPassing, recalled } from "../nodes.ts";
import { comparison } from "./comparisons.ts";
import { leading } from "./leading-players.ts";
import { counterKind, number } from "./numbers.ts";

const more = table<Comparison>({ more: ">", "fewer|less": "<" });
const handOf = (owner: Ref): Amount => ({ amount: "count", of: all({ zone: "hand", owner }) });
const lifeOf = (of: Ref): Amount => ({ amount: "stat", stat: "life", of });

/** How many such permanents a player controls. */
const controlled = phrase`${use("description")}`(({ filter }) =>
  isListable(filter) && !filter.zone
    ? (controller: Ref): Amount => ({ amount: "count", of: all(merge(filter, { controller })) })
    : undefined,
);

const deed = table<EventPattern>({
  "lost life": { event: "lose life" },
  "gained life": { event: "gain life" },
  "(was|were) dealt damage": { event: "damage" },
  "(was|were) dealt combat damage": { event: "damage", combat: true },
  "cast a spell": { event: "cast" },
  "discarded a card": { event: "move", how: "discard" },
});

/** The player is among those whose objects an earlier instruction acted on. */
function tookPart({ ref }: Thing, as: "owner" | "controller"): Condition {
  return { test: "exists", of: all({ is: ref, [as]: "each" }) };
}

const source = map(inPassing(use("thing")), ({ ref, sort, plural }): Filter | undefined =>
  sort === "object" && !plural ? { is: ref } : undefined,
);

/** What follows "who", with the player as "each". */
export const saidOfPlayer: Parser<Condition> = oneOf<Condition>(
  phrase`can't ${recalled("sacrificed")}`((done) => (done.plural ? undefined : negated(tookPart(done, "controller")))),
  phrase`can't ${recalled("discarded")}`((done) => (done.plural ? undefined : negated(tookPart(done, "owner")))),
  phrase`discarded a card this way ${recalled("discarded")}`((done) => tookPart(done, "owner")),
  leading,
  phrase`lost ${number} or more life this turn`((least) =>
    compare({ amount: "history", of: { event: "lose life", player: "each" }, total: true }, ">=", least),
  ),
  phrase`drew a card this way ${recalled("drawn")}`(({ ref }) =>
    isRef(ref, "saved") ? { test: "among", what: "each", among: { ...ref, drawers: true } } : undefined,
  ),
  phrase`(doesn't|don't) have max speed`(() => compare({ amount: "stat", stat: "speed", of: "each" }, "<", 4)),
  phrase`(has|have) ${more} cards in hand than you`((op) => compare(handOf("each"), op, handOf("you"))),
  phrase`drew ${comparison} cards this turn`((bound) => happened({ event: "draw", player: "each" }, bound)),
  phrase`had ${comparison} ${use("description")} enter the battlefield under their control this turn`(
    (bound, { filter }) =>
      happened({ event: "move", to: "battlefield", object: merge(filter, { controller: "each" }) }, bound),
  ),
  phrase`was dealt combat damage by ${source} this turn`((source) =>
    happened({ event: "damage", combat: true, source, player: "each" }),
  ),
  phrase`control(s) (a|an) ${controlled}`((count) => compare(count("each"), ">=", 1)),
  phrase`(doesn't|don't) control (a|an) ${controlled}`((count) => compare(count("each"), "=", 0)),
  phrase`control(s) ${more} ${controlled} than you`((op, count) => compare(count("each"), op, count("you"))),
  phrase`(has|have) ${more} life than you`((op) => compare(lifeOf("each"), op, lifeOf("you"))),
  phrase`(has|have) ${comparison} cards in hand`(({ op, to }) => compare(handOf("each"), op, to)),
  phrase`(has|have) ${comparison} ${counterKind} counters`(({ op, to }, counter) =>
    compare({ amount: "counters", counter, on: "each" }, op, to),
  ),
  phrase`${deed} this turn`((event) => compare({ amount: "history", of: { ...event, player: "each" } }, ">=", 1)),
);

const clause = oneOf<Condition>(
  phrase`(who|that) ${saidOfPlayer}`((condition) => condition),
  phrase`with ${comparison} cards in hand`(({ op, to }) => compare(handOf("each"), op, to)),
  phrase`~ attacked this turn`(() => happened({ event: "attack", object: { is: "self", attacking: "each" } })),
);

export const playersWho: Parser<Ref> = framed(
  "outside for each",
  phrase`${table<Ref>({ "opponent(s)": "each opponent", "player(s)": "each player" })} ${clause}`(
    (of, condition): Ref => ({ ref: "where", of, condition }),
  ),
);
