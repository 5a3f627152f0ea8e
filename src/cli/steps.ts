/** Runs a command's steps in order and sums them up. */
import { messageOf } from "./terminal.ts";

export interface Step {
  readonly name: string;
  /** Says whether it passed. */
  run(): boolean | Promise<boolean>;
  /** The later steps can't run if this one fails. */
  readonly vital?: boolean;
}

export async function runSteps(steps: readonly Step[]): Promise<void> {
  const summary: string[] = [];
  let blocked = false;
  for (const step of steps) {
    if (blocked) {
      summary.push(`not run  ${step.name}`);
      continue;
    }
    console.log(`\n== ${step.name}`);
    const started = performance.now();
    const passed = await attempt(step);
    summary.push(
      `${passed ? "passed " : "FAILED "}  ${step.name} (${Math.round((performance.now() - started) / 1000)} s)`,
    );
    if (!passed) process.exitCode = 1;
    blocked = !passed && step.vital === true;
  }
  console.log(`\n${summary.join("\n")}`);
}

async function attempt(step: Step): Promise<boolean> {
  try {
    return await step.run();
  } catch (error) {
    console.error(messageOf(error));
    return false;
  }
}
