/**
 * The kit that every test of the engine is written with. A test is a sentence and a short game in the scenario API.
 * docs/testing.md describes it.
 */

import { test as register } from "vitest";
import type { ScenarioOptions } from "../../scenario/api.ts";
import { playStrictly, type Script } from "./play.ts";

export { expect, expectIllegal } from "../../scenario/index.ts";
export { count, size, tokens, tokensOf } from "./readings.ts";

/**
 * Plays the game as a test. It passes only if it makes claims, they all hold, and the script answers exactly the
 * questions that are asked. If it needs a real card and there is no card data, it is skipped with that card's name.
 */
export function test(title: string, script: Script, options?: ScenarioOptions): void {
  register(title, ({ skip }) => {
    const outcome = playStrictly(script, options);
    if (outcome.kind === "no data") skip(`${outcome.card} needs the official card data.`);
    if (outcome.kind === "failed") throw new Error(outcome.message, { cause: outcome.cause });
  });
}
