/** Tests that play real cards, with all the mana that they need. */

import type { Answer, Card, Player, PutOptions, ScenarioOptions } from "../../scenario/api.ts";
import { test } from "./kit.ts";
import type { TestTable } from "./play.ts";

export interface CardTable extends Pick<TestTable, "game" | "alice" | "bob"> {
  readonly table: TestTable;
  /** Puts Alice's copy of the card on the battlefield. */
  inPlay(options?: PutOptions): Card;
  /** Puts Alice's copy of the card in her hand. */
  inHand(): Card;
  /** Casts Alice's copy of the card, and resolves the whole stack as `settle` does. */
  arrive(...answers: readonly Answer[]): Card;
  /** Begins that player's upkeep, or Alice's, and resolves the whole stack as `settle` does. */
  upkeep(player?: Player, ...answers: readonly Answer[]): void;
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
      const settle = (...answers: readonly Answer[]): void => {
        for (const answer of answers) {
          resolve();
          (game.question?.player ?? alice).choose(answer);
        }
        resolve();
      };
      game.supplyMana();
      script({
        table,
        game,
        alice,
        bob,
        inPlay: (how): Card => alice.put("battlefield", name, how),
        inHand: (): Card => alice.put("hand", name),
        settle,
        arrive(...answers): Card {
          const card = alice.put("hand", name);
          alice.cast(card);
          settle(...answers);
          return card;
        },
        upkeep(player = alice, ...answers): void {
          game.startAt("end", player === alice ? bob : alice);
          game.advanceTo("upkeep", player);
          settle(...answers);
        },
      });
    },
    options,
  );
}
