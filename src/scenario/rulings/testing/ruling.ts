/** Games with real cards. What each expects comes from the card's text, its rulings or the rules. */

import { test } from "vitest";
import type { Table } from "../../api.ts";
import { noCardData, play } from "../../testing/play.ts";
import { sit } from "./moves.ts";

function game(claim: string, script: (table: Table) => void, supplied: boolean): void {
  test.skipIf(noCardData)(claim, () => {
    play((table) => {
      sit(table, supplied);
      script(table);
    });
  });
}

/** Mana is supplied. */
export function ruling(claim: string, script: (table: Table) => void): void {
  game(claim, script, true);
}

/** No mana is supplied, so that what is paid can be seen. */
export function costRuling(claim: string, script: (table: Table) => void): void {
  game(claim, script, false);
}
