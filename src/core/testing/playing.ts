/** Tests that play real cards, with all the mana that they need. */

import type { Answer, Card, PutOptions, ScenarioOptions } from "../../scenario/api.ts";
import { test } from "./kit.ts";
import type { TestTable } from "./play.ts";

export interface CardTable extends Pick<TestTable, "game" | "alice" | "bob"> {
  readonly table: TestTable;
  /** Puts Alice's copy of the card on the battlefield. */
  inPlay(options?: PutOptions): Card;
  /** Puts Alice's copy of the card in her hand. */
  inHand(): Card;
  /** Resolves the whole stack. Each answer is given by whoever is asked, and all of them must be asked for. */
  settle(...answers: readonly Answer[]): void;
}

export function playing(
  name: string,
  shows: string,
  script: (table: CardTable) => void,
  options?: ScenarioOptions,
): void {
  test(
    `${name}: ${shows}`,
    (table) => {
      const { game, alice, bob } = table;
      const resolve = (): void => {
        if (!game.question && game.stack.length > 0) game.resolveAll();
      };
      game.supplyMana();
      script({
        table,
        game,
        alice,
        bob,
        inPlay: (how): Card => alice.put("battlefield", name, how),
        inHand: (): Card => alice.put("hand", name),
        settle(...answers): void {
          for (const answer of answers) {
            resolve();
            (game.question?.player ?? alice).choose(answer);
          }
          resolve();
        },
      });
    },
    options,
  );
}
