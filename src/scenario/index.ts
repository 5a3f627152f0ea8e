/** The "judgecall" module that scenario scripts import. */

import type { CardText, Expectation, Scenario, ScenarioOptions, Table } from "./api.ts";
import { claimIllegal } from "./claims.ts";
import { current, running } from "./current.ts";
import { expectation } from "./expectation.ts";

export type * from "./any-card/api.ts";
export type * from "./api.ts";

/**
 * Makes a scenario, for the file's default export. The game opens in Alice's precombat main phase. Each player has
 * 20 life, an empty hand and a library of twenty Wastes. `game.startAt` and `game.start` open it elsewhere.
 */
export function scenario(play: (table: Table) => void, options?: ScenarioOptions): Scenario {
  return { play, options };
}

/** Makes a claim about a value. If it is false the scenario fails, but the game goes on. */
export function expect<T>(actual: T, claim?: string): Expectation<T> {
  return expectation(running(current.seating, "expect"), actual, claim);
}

/**
 * Claims that the action is against the rules: against this rule, if one is given. It leaves the game unchanged. A proof
 * must give the rule, so that the claim can't hold for another reason.
 */
export function expectIllegal(action: () => void, rule?: string, claim?: string): void {
  claimIllegal(running(current.seating, "expectIllegal"), action, rule, claim);
}

/** Compiles a card of your own from Oracle-style text. `put` can then name it. */
export function defineCard(card: CardText): void {
  running(current.namedCards, "defineCard").define(card);
}
