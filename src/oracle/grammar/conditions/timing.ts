/** When in the turn it is. */

import type { Condition, Ref, Step } from "../../../cards/index.ts";
import { many, map, oneOf, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { both, either, happened, inStep, MAIN_PHASES, negated, YOUR_TURN } from "../../terms/conditions.ts";

const AFTER_BLOCKS: readonly Step[] = ["declare blockers", "first-strike damage", "combat damage", "end of combat"];
const COMBAT: readonly Step[] = ["beginning of combat", "declare attackers", ...AFTER_BLOCKS];
const BEFORE_ATTACKS: readonly Step[] = ["untap", "upkeep", "draw", "precombat main", "beginning of combat"];

const part = table<readonly Step[]>({
  "upkeep [step]": ["upkeep"],
  "untap step": ["untap"],
  "draw step": ["draw"],
  "end step": ["end"],
  "main phase": MAIN_PHASES,
  "combat phase": COMBAT,
  "declare attackers step": ["declare attackers"],
  "declare blockers step": ["declare blockers"],
  "end of combat step": ["end of combat"],
});

const whoseTurn = map(
  table<Ref>({ "your|each of your": "you", "(an|each) opponent's": "each opponent" }),
  (what): Condition => ({ test: "among", what, among: "active player" }),
);

/** "your turn", "an opponent's upkeep", "combat". */
export const period: Parser<Condition> = oneOf<Condition>(
  phrase`${whoseTurn} turn(s)`((turn) => turn),
  phrase`${whoseTurn} ${part}`((turn, steps) => both(turn, inStep(...steps))),
  phrase`(the|any) ${part}`((steps) => inStep(...steps)),
  phrase`combat on ${whoseTurn} turn`((turn) => both(turn, inStep(...COMBAT))),
  table({
    combat: inStep(...COMBAT),
    "turns other than yours": negated(YOUR_TURN),
    "combat before blockers are declared": inStep("beginning of combat", "declare attackers"),
    "combat after blockers are declared": { test: "blockers declared" },
  }),
);

export const BEFORE_ATTACKERS: Condition = both(
  inStep(...BEFORE_ATTACKS),
  negated(happened({ event: "step", step: "declare attackers" })),
);

/** 506.8: with several combats in a turn, "before" means before the first such point. */
const before = table({
  "before attackers are declared": BEFORE_ATTACKERS,
  "before the combat damage step": both(
    inStep(...BEFORE_ATTACKS, "declare attackers", "declare blockers"),
    negated(happened({ event: "step", step: "end of combat" })),
  ),
  // 503.2.
  "after their upkeep step": either([
    negated(inStep("upkeep")),
    happened({ event: "step", step: "upkeep" }, { op: ">=", to: 2 }),
  ]),
  "before blockers are declared": both(
    inStep(...BEFORE_ATTACKS, "declare attackers"),
    negated(happened({ event: "step", step: "end of combat" })),
  ),
});

export const during: Parser<Condition> = phrase`during ${period}`((when) => when);

/** When an event must happen to count: "during your turn", "while you control a Wall". */
export const circumstance: Parser<Condition> = oneOf(
  during,
  phrase`while ${use("condition")}`((condition) => condition),
);

/** "during your turn, before attackers are declared". */
export const timing: Parser<Condition> = map(many(oneOf(during, before), "[,]"), ([first, ...rest]) =>
  first ? both(first, ...rest) : undefined,
);
