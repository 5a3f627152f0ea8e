/** Bringing a card into a hand from outside the game (400.11b). */

import { map, oneOf, phrase } from "../../parser/combinators.ts";
import type { Deed } from "../../tree/deeds.ts";
import { who } from "../../tree/meanings.ts";
import { indefinite } from "../nouns/determiners.ts";
import type { Verb } from "./deeds.ts";

const outside = map(
  phrase`${indefinite} from outside the game`((filter) => filter),
  (filter) => (filter.kind === "card" && filter.owner === "you" && !filter.zone ? filter : undefined),
);

export const wishes: Verb = oneOf<Deed>(
  phrase`reveal ${outside} and put it into your hand`((filter, c) => [
    { do: "bring in", ...who(c), filter, revealed: true },
  ]),
  phrase`put ${outside} into your hand`((filter, c) => [{ do: "bring in", ...who(c), filter }]),
);
