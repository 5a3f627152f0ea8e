/** Players that the text names without targeting them, and possessives. */

import type { Ref } from "../../../cards/index.ts";
import type { Scope, Thing } from "../../binding/discourse.ts";
import { type Context, map, oneOf, type Parser, phrase, table, use, words } from "../../parser/combinators.ts";
import { field } from "../../terms/search.ts";
import { its, itsPlayer, mentioned, theyAs } from "./pronouns.ts";

export const YOU: Thing = { ref: "you", sort: "player" };

/** The player carrying out the instruction, as the instruction's own parts refer to them. */
export function actorRef(scope: Scope): Ref {
  return scope.actor?.plural ? "actor" : (scope.actor?.ref ?? "you");
}

export const namedPlayers: Parser<Thing> = oneOf(
  table({ you: YOU }),
  map(
    table<Ref>({
      "defending player|the defending player": "defending player",
      "the chosen (player|opponent)": "chosen player",
      "enchanted (player|opponent)": "attached",
      "the monarch": "monarch",
      "the active player": "active player",
    }),
    (ref, c) => mentioned(c, { ref, sort: "player" }),
  ),
  map(
    table<Ref>({
      "each player|all players|players": "each player",
      "each opponent|your opponents|each of your opponents|all opponents": "each opponent",
    }),
    (ref, c) => mentioned(c, { ref, sort: "player", plural: true }),
  ),
  // Beside another player it could mean either "other than you" or "other than that player".
  phrase`each other player`((c) =>
    c.scope.mentions.some((thing) => thing.sort === "player" && thing.ref !== "you")
      ? undefined
      : mentioned(c, { ref: "each opponent", sort: "player", plural: true }),
  ),
);

/** Someone who meets a description: "an opponent controls", "a player's graveyard". It isn't a reference. */
export const someone: Parser<Ref> = table<Ref>({
  "an opponent|one of your opponents|another player": "each opponent",
  "a player": "each player",
});

/** The card that an effect has put into exile has no controller: the target that it was had one. */
function asControlled(scope: Scope, { ref, filter }: Thing): Ref | undefined {
  if (field(ref, "ref") !== "saved" || filter?.zone !== "exile") return ref;
  return scope.mentions.find((thing) => thing.filter === filter && field(thing.ref, "ref") === "target")?.ref;
}

/** "Its controller", "that creature's owner", given a parser for the object. */
export function playerOf(object: Parser<Thing>): Parser<Thing> {
  const whose = oneOf(
    itsPlayer,
    theyAs("their"),
    phrase`${object} 's`((thing) => thing),
  );
  const role = words("controller(s)|owner(s)");
  const build = (thing: Thing, role: string, c: Context): Thing | undefined => {
    const isOwner = role.startsWith("owner");
    const of = isOwner ? thing.ref : asControlled(c.scope, thing);
    if (thing.sort !== "object" || !of) return undefined;
    const ref: Ref = { ref: isOwner ? "owner" : "controller", of };
    return mentioned(c, { ref, sort: "player", plural: !!thing.plural });
  };
  return oneOf(
    phrase`${whose} ${role}`(build),
    phrase`each of ${object} 's opponents`((player, c) =>
      player.sort === "player" && !player.plural
        ? mentioned(c, { ref: { ref: "opponents", of: player.ref }, sort: "player", plural: true })
        : undefined,
    ),
    phrase`the ${role} of ${object}`((role, thing, c) => build(thing, role, c)),
  );
}

/** "your", "its", "their", "target player's". */
export const possessive: Parser<Thing> = oneOf(
  table({ your: YOU }),
  its,
  theyAs("their"),
  phrase`${use("thing")} 's`((thing) => (field(thing.ref, "ref") === "both" ? undefined : thing)),
);
