/** Abilities that matter only before the game begins. */

import type { Ability } from "../../../cards/index.ts";
import { oneOf, type Parser, phrase, table } from "../../parser/combinators.ts";
import { properName } from "../../parser/names.ts";

const PARTNER: Ability = { kind: "pregame", allows: "partner" };

export const deckBuilding: Parser<Ability> = oneOf<Ability>(
  table<Ability>({
    "partner|friends forever|doctor's companion|choose a background": PARTNER,
    "~ can be your commander.": { kind: "pregame", allows: "commander" },
    "if ~ is in your opening hand, you may begin the game with it on the battlefield.": {
      kind: "pregame",
      allows: "start on battlefield",
    },
  }),
  phrase`partner — ${properName}`(() => PARTNER),
);
