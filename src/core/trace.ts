import type { Ability } from "../cards/index.ts";
import type { ObjectId, State } from "./state.ts";

export type StepKind =
  /** The script set up the board. */
  | "setup"
  /** A player cast, played, activated, attacked or blocked. */
  | "action"
  | "choice"
  /** A priority pass, or a step in which nothing happened: the story folds these away. */
  | "routine"
  | "turn"
  | "resolve"
  | "event"
  | "trigger"
  | "replacement"
  | "state-based"
  /** A trigger whose condition failed, a target that became illegal, an effect that did nothing. */
  | "near miss"
  | "illegal"
  /** How an answer such as "could produce" was worked out. */
  | "derivation"
  | "claim";

/** One thing that happened, why, and the state after it. */
export interface TraceStep {
  readonly kind: StepKind;
  readonly text: string;
  readonly rule?: string;
  /** What sort of step it is, so that code can recognize it without reading its sentence. A report leaves this out. */
  readonly topic?:
    | "copy"
    | "protection"
    | "illegal target"
    | "unmet condition"
    | "unmatched trigger"
    | "impossible offer";
  /** The name of the card that caused it. */
  readonly cause?: string;
  /** The ability that the step is about, and the object that has it. */
  readonly about?: { readonly source: ObjectId; readonly ability: Ability; readonly delayed?: boolean };
  /** A replaced event, as proposed and as it became. */
  readonly before?: string;
  readonly after?: string;
  /** The cards that a player revealed in this step. */
  readonly revealed?: { readonly player: number; readonly names: readonly string[] };
  readonly state: State;
}
