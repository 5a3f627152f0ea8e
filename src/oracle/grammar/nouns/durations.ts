/** How long an effect lasts. */

import type { Duration } from "../../../cards/index.ts";
import { unlessJust } from "../../parser/boundaries.ts";
import { oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { inPassing } from "../nodes.ts";

const SELF_STAYS: Duration = {
  while: { test: "exists", of: { ref: "all", filter: { is: "self", zone: "battlefield" } } },
};

export const duration: Parser<Duration> = oneOf<Duration>(
  table<Duration>({
    "until end of turn|this turn": "end of turn",
    "until end of combat|this combat": "end of combat",
    "until your next turn": "your next turn",
    "until the end of your next turn": "end of your next turn",
    "until [the beginning of] your next end step": "your next end step",
    "until ~ leaves the battlefield|for as long as ~ remains on the battlefield": SELF_STAYS,
    "for the rest of the game": "forever",
    "for as long as you control ~": {
      while: { test: "exists", of: { ref: "all", filter: { is: "self", zone: "battlefield", controller: "you" } } },
    },
  }),
  phrase`for as long as ${unlessJust("you control ~|~ remains on the battlefield", inPassing(use("condition")))}`(
    (condition) => ({ while: condition }),
  ),
);
