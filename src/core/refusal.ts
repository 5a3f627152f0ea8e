/** The ways in which an action can end without a new state. */

import * as refusals from "./wording/refusals/game.ts";
/** The rules forbid it. */
export class Refusal extends Error {
  readonly rule: string;
  /** Other rules that say the same. */
  readonly also: readonly string[];

  constructor(message: string, rule: string, ...also: string[]) {
    super(message);
    this.rule = rule;
    this.also = also;
  }
}

/** The player hasn't the mana for a cost, and so hasn't it for any greater cost either. */
export class NotEnoughMana extends Refusal {}

/** There are too few legal targets, although something fits the description. */
export class OnlyShieldedTargets extends Refusal {
  /** Why that can't be targeted. */
  readonly shield: Refusal;

  constructor(message: string, shield: Refusal) {
    super(message, "601.2c", shield.rule);
    this.shield = shield;
  }
}

/** The engine can't tell what the rules say here. */
export class Unsupported extends Error {}

/** The game has outgrown one of LIMITS. */
export class LimitReached extends Error {}

export const LIMITS = {
  /** Objects in all zones. */
  objects: 1000,
  /** Spells and abilities resolved by one call. */
  resolutions: 3000,
  /** Events in one call. */
  events: 50_000,
  /** Effects inside replacement effects inside effects. */
  depth: 60,
  /** Any one amount of mana, cards or repetitions, and X. */
  amount: 1000,
  /** Turns passed by one call. */
  turns: 50,
} as const;

export function withinLimit(amount: number, what: string): number {
  if (amount <= LIMITS.amount) return amount;
  throw new LimitReached(refusals.amountTooLarge(amount, what, LIMITS.amount));
}
