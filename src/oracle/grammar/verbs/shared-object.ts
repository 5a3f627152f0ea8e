/** Two verbs with one object: "tap and goad that creature". */

import { phrase, table } from "../../parser/combinators.ts";
import type { Deed } from "../../tree/deeds.ts";
import { permanentsNamed } from "../nouns/things.ts";
import type { Verb } from "./deeds.ts";

export const sharedObject: Verb = phrase`${table({ tap: "tap", untap: "untap" })} and goad ${permanentsNamed}`(
  (verb, thing, { actor }): Deed | undefined =>
    actor
      ? undefined
      : {
          deed: "affect",
          thing,
          effects: (what) => [
            { do: verb, what },
            { do: "action", action: "goad", what },
          ],
        },
);
