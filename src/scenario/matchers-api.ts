/** The matchers that end a claim. */

/** A claim is made by calling one of these. An `expect` without one is an error. */
export interface Expectation<T> {
  /** Claims the opposite, as in `expect(card.zone).not.toBe("graveyard")`. */
  readonly not: Expectation<T>;
  /** The same value, card or player. */
  toBe(expected: T): void;
  /** Lists and records with the same contents. */
  toEqual(expected: T): void;
  /** A list that has this item, or a text that has this text in it. */
  toContain(expected: T extends readonly (infer Member)[] ? Member : string): void;
  /** A list or a text of this length. */
  toHaveLength(expected: number): void;
  toBeGreaterThan(expected: number): void;
  toBeGreaterThanOrEqual(expected: number): void;
  toBeLessThan(expected: number): void;
  toBeLessThanOrEqual(expected: number): void;
  toBeUndefined(): void;
  toBeDefined(): void;
  /** Anything but false, 0, "" and undefined. */
  toBeTruthy(): void;
  toBeFalsy(): void;
}
