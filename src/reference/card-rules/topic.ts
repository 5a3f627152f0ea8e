import type { Tests } from "../../cards/visit.ts";
import type { Reading } from "./reading.ts";

/** Every part of the card named must match its pattern, or else some part of its definition must pass a test. */
export type Sign = Readonly<Partial<Record<keyof Reading, RegExp>>> | { readonly compiled: Tests };

/** A rule, and how to tell that it bears on a card. */
export interface Topic {
  /**
   * A section by its title, or its first rule that matches, with a title of our own. Numbers change from one
   * edition to the next, so none is given.
   */
  readonly rule: readonly [section: string] | readonly [section: string, marker: RegExp, title: string];
  readonly reason: string;
  /** Any one is enough. */
  readonly signs: readonly Sign[];
}
