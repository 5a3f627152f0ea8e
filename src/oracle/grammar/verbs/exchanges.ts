/** Exchanging the cards of two zones (701.12d). */

import { phrase } from "../../parser/combinators.ts";
import { all } from "../../terms/filters.ts";
import { saved } from "../../terms/references.ts";
import { ownedZone } from "../nouns/zones.ts";
import type { Verb } from "./deeds.ts";

/** Both sets of cards are noted before either moves. */
export const exchanges: Verb = phrase`exchange your ${ownedZone} and ${ownedZone}`((first, second, { actor, name }) =>
  actor || first === "stack" || second === "stack"
    ? undefined
    : [
        { do: "select", what: all({ zone: second, owner: "you" }), as: name },
        { do: "move", what: all({ zone: first, owner: "you" }), to: second },
        { do: "move", what: saved(name), to: first },
      ],
);
