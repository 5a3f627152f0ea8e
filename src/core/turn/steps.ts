import { STEPS, type Step } from "../../cards/index.ts";

export const COMBAT_STEPS: readonly Step[] = STEPS.slice(
  STEPS.indexOf("beginning of combat"),
  STEPS.indexOf("postcombat main"),
);
