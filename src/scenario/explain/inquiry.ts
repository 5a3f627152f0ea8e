import type { ObjectInformation } from "../../core/state.ts";
import type { View } from "../../core/view.ts";
import type { Entry } from "../session.ts";

/** One card, and this turn's story up to the step asked about. */
export interface Inquiry {
  readonly view: View;
  readonly info: ObjectInformation;
  readonly name: string;
  readonly turn: readonly Entry[];
}
