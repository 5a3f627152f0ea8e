/** Trigger events that are the beginning of a step. */

import type { Ref, Step } from "../../../../cards/index.ts";
import { oneOf, type Parser, phrase, table } from "../../../parser/combinators.ts";
import { MAIN_PHASES } from "../../../terms/conditions.ts";
import type { Thing } from "../../../tree/meanings.ts";
import { inPassing } from "../../nodes.ts";
import { players } from "../../nouns/things.ts";
import { whose } from "../../nouns/zones.ts";
import { EVENT_PLAYER, type Happening } from "./happening.ts";

export const stepName: Parser<readonly Step[]> = table<readonly Step[]>({
  "upkeep(s) [step]": ["upkeep"],
  "draw step(s)": ["draw"],
  "untap step(s)": ["untap"],
  "end step(s)": ["end"],
  "cleanup step": ["cleanup"],
  "(first|precombat) main phase": ["precombat main"],
  "postcombat main phase(s)": ["postcombat main"],
  "main phase(s)": MAIN_PHASES,
  "combat [phase]": ["beginning of combat"],
});

function beginning(steps: readonly Step[], player?: Ref, nth?: number): Happening {
  const mentions: Thing[] = player === "you" ? [] : [EVENT_PLAYER];
  return { on: steps.map((step) => ({ event: "step", step, player, nth })), mentions };
}

const owner = oneOf<Ref>(inPassing(whose), table({ "each of your": "you" }));

const step = oneOf<Happening>(
  phrase`(each|the) ${stepName}`((steps) => beginning(steps)),
  phrase`${owner} ${stepName}`((player, steps) => beginning(steps, player)),
  // The second main phase of a turn is the first one after the precombat main phase (505.1a).
  phrase`${owner} second main phase`((player) => beginning(["postcombat main"], player, 1)),
  phrase`${owner} first upkeep each turn`((player) => beginning(["upkeep"], player, 1)),
  phrase`each of ${owner} ${stepName}`((player, steps) => (player === "you" ? undefined : beginning(steps, player))),
  phrase`combat on ${owner} turn(s)`((player) => beginning(["beginning of combat"], player)),
  phrase`the ${stepName} of ${players}`((steps, { ref }) => beginning(steps, ref)),
);

/** What follows "at". */
export const stepEvent: Parser<Happening> = oneOf<Happening>(
  phrase`the beginning of ${step}`((found) => found),
  phrase`[the] end of combat`(() => beginning(["end of combat"])),
  phrase`[the] end of combat on your turn`(() => beginning(["end of combat"], "you")),
);
