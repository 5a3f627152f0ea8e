/** Trials that measure something by how much life it makes Alice gain. */

import type { Amount, Condition, Effect, Ref } from "../../../cards/index.ts";
import type { Answer, PutOptions } from "../../../scenario/api.ts";
import { ALLY, type Board, does, every, type Trial } from "./board.ts";

/** Some set-up, some earlier effects, and the answers to their questions. */
interface Preparation {
  readonly before?: (board: Board) => unknown;
  readonly first?: readonly Effect[];
  readonly answers?: readonly Answer[];
}

export function worth(amount: Amount, expected: number, { first = [], before, answers = [] }: Preparation = {}): Trial {
  const act = (board: Board): number => {
    before?.(board);
    board.use(...answers);
    return board.alice.life - 20;
  };
  return [does(...first, { do: "gain life", amount }), act, expected];
}

export function counts(of: Ref, expected: number, more?: Preparation): Trial {
  return worth({ amount: "count", of }, expected, more);
}

export function truth(condition: Condition, holds: boolean, more?: Preparation): Trial {
  return worth({ amount: "if", condition, then: 1, otherwise: 0 }, Number(holds), more);
}

/** Bob has this on the battlefield too. */
export function put(name: string, options?: PutOptions | ((board: Board) => PutOptions)): Preparation {
  return { before: (b) => b.bob.put("battlefield", name, typeof options === "function" ? options(b) : options) };
}

export const ALL: Ref = every({});

export const STICKERED: Preparation = {
  first: [{ do: "sticker", on: ALLY }],
  before: (b) => b.alice.useStickers("Sheet"),
};

/** Alice has cast Legend from her hand. */
export const CAST: Preparation = {
  before: (b) => {
    b.alice.addMana("{W}{U}");
    b.alice.cast(b.alice.put("hand", "Legend"));
    b.game.resolve();
  },
};

/** Ally, Host and Legend attack, and Foe blocks Ally. */
export const COMBAT: Preparation = {
  before: (b) => {
    b.alice.attack(b.ally, b.host, b.alice.put("battlefield", "Legend"));
    b.bob.block([b.foe, b.ally]);
  },
};

/** Bob's Spark is on the stack, aimed at Ally. */
export const SPARKED: Preparation = { before: (b) => b.spark(b.ally) };
