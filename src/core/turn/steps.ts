import { STEPS, type Step } from "../../cards/index.ts";
import type { Turn } from "../state.ts";

export const COMBAT_STEPS: readonly Step[] = STEPS.slice(
  STEPS.indexOf("beginning of combat"),
  STEPS.indexOf("postcombat main"),
);

export function isAfterBlocks(step: Step): boolean {
  return COMBAT_STEPS.indexOf(step) >= COMBAT_STEPS.indexOf("declare blockers");
}

const BEGINNING_STEPS: readonly Step[] = ["untap", "upkeep", "draw"];

/** How many of the steps still to come belong to the present phase. */
export function restOfPhase({ step, ahead }: Turn): number {
  if (step === "end") return ahead.indexOf("cleanup") + 1;
  if (step === "untap" || step === "upkeep")
    return Math.max(
      0,
      ahead.findIndex((next, at) => !BEGINNING_STEPS.includes(next) || next === "untap" || ahead[at - 1] === "draw"),
    );
  return COMBAT_STEPS.includes(step) && step !== "end of combat" ? ahead.indexOf("end of combat") + 1 : 0;
}
