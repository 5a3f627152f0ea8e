/** Players that the text names without targeting them, and possessives. */

import type { Ref } from "../../../cards/index.ts";
import { isAfter } from "../../parser/boundaries.ts";
import { map, node, oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { compare, negated } from "../../terms/conditions.ts";
import { isRef } from "../../terms/references.ts";
import type { Setting, Thing } from "../../tree/meanings.ts";
import type { PlayerRole } from "../../tree/references.ts";
import { cue, inPassing, mentioning } from "../nodes.ts";
import { pointer } from "./pronouns.ts";

export const YOU: Thing = { ref: "you", sort: "player" };

/** The player carrying out the instruction, as the instruction's own parts refer to them. */
export function actorRef({ actor }: Setting): Ref {
  return actor?.plural ? "actor" : (actor?.ref ?? "you");
}

export const YOUR_TEAM: Ref = { ref: "team", of: "you" };

const several = (ref: Ref): Thing => ({ ref, sort: "player", plural: true });

/** The player with the most life, or all who are tied for it. */
export const WITH_MOST_LIFE: Ref = {
  ref: "where",
  of: "each player",
  condition: compare({ amount: "stat", stat: "life", of: "each" }, "=", {
    amount: "stat",
    stat: "life",
    of: "each player",
    take: "greatest",
  }),
};

export const namedPlayers: Parser<Thing> = oneOf(
  table({ you: YOU }),
  mentioning(
    map(
      table<Ref>({
        "defending player|the defending player": "defending player",
        "the chosen (player|opponent)": "chosen player",
        "enchanted (player|opponent)": "attached",
        "the monarch": "monarch",
        "the player who has the initiative": "initiative holder",
        "[the|that] attacking player": "attacking player",
        "the active player": "active player",
      }),
      (ref): Thing => ({ ref, sort: "player" }),
    ),
  ),
  mentioning(
    table({
      "all players|players": several("each player"),
      "[your|all] opponents": several("each opponent"),
      "your team": several(YOUR_TEAM),
    }),
  ),
  cue(
    "each player",
    mentioning(
      table({
        "each player": several("each player"),
        "each opponent|each of your opponents": several("each opponent"),
        "each player who received no votes": several({
          ref: "where",
          of: "each player",
          condition: { test: "not", of: { test: "among", what: "each", among: "with votes" } },
        }),
        "each player on your team": several(YOUR_TEAM),
        "each of your teammates": several({
          ref: "where",
          of: YOUR_TEAM,
          condition: { test: "not", of: { test: "among", what: "each", among: "you" } },
        }),
        "each opponent who voted for a choice you voted for": several("opponents who voted with you"),
        "each opponent who voted for a choice you didn't vote for": several("opponents who voted against you"),
      }),
    ),
  ),
  pointer("each other player", { form: "each other player" }),
  mentioning(
    phrase`each other opponent ${inPassing(pointer("", { form: "that player" }))}`(({ ref }) =>
      several({ ref: "where", of: "each opponent", condition: negated({ test: "among", what: "each", among: ref }) }),
    ),
  ),
);

/** Someone who meets a description: "an opponent controls", "a player's graveyard". It isn't a reference. */
export const someone: Parser<Ref> = table<Ref>({
  "an opponent|one of your opponents": "each opponent",
  "another player": "each other player",
  "a player": "each player",
});

const role = table<PlayerRole>({ "controller(s)": "controller", "owner(s)": "owner" });
const their = pointer("their", { form: "they" });

/** "Its controller", "that creature's owner", given a parser for the object. */
export function playerOf(object: Parser<Thing>): Parser<Thing> {
  const whose = oneOf(
    node`its ${isAfter("to its")}`((afterTo) => ({ is: "pronoun", form: "its player", afterTo })),
    their,
    phrase`${object} 's`((thing) => thing),
  );
  return oneOf(
    node`${whose} ${role}`((object, role) => ({ is: "player of", object, role })),
    mentioning(
      phrase`each of ${object} 's opponents`(({ ref, sort, plural }) =>
        sort === "player" && !plural ? several({ ref: "opponents", of: ref }) : undefined,
      ),
    ),
    node`the ${role} of ${object}`((role, object) => ({ is: "player of", object, role })),
  );
}

/** "your", "its", "their", "target player's". */
export const possessive: Parser<Thing> = oneOf(
  table({ your: YOU }),
  pointer("its|his|her", { form: "its" }),
  their,
  phrase`${use("thing")} 's`((thing) => (isRef(thing.ref, "both") ? undefined : thing)),
);
