/** Tests that play a real card for what it does, and not for what it costs. */

import type { ScenarioOptions } from "../../scenario/api.ts";
import { test } from "./kit.ts";
import type { Script } from "./play.ts";

/** A test in which any mana that a cost needs is supplied. */
export function testWithMana(title: string, script: Script, options?: ScenarioOptions): void {
  const supplied: Script = (table) => {
    table.game.supplyMana();
    script(table);
  };
  test(title, supplied, options);
}
