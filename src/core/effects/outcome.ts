/** What comes of carrying out an effect. */

import type { Entity, GameEvent, PastEvent } from "../state.ts";

/** What an effect came to. It counts as done unless it says otherwise. */
export interface Outcome {
  readonly entities?: readonly Entity[];
  readonly amount?: number;
  readonly done?: boolean;
}

/** The events that an effect would cause, with its choices made. Those of several effects can happen together. */
export interface Proposal {
  readonly events: readonly GameEvent[];
  outcome(happened: readonly PastEvent[]): Outcome;
}
