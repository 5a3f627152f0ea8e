import type { Report } from "../scenario/report.ts";

export interface Failure {
  readonly line: number | undefined;
  readonly message: string;
}

/** Why a run did not pass: each false claim, then whatever ended it early. */
export function failuresOf({ status, message, claims, problem }: Report): Failure[] {
  const failures: Failure[] = claims
    .filter((claim) => !claim.held)
    .map(({ text, expected, actual, line }) => ({
      line,
      message: `The claim "${text}" is false: expected ${expected}, got ${actual}.`,
    }));
  if (problem) {
    const rule = problem.rule && !problem.message.includes(problem.rule) ? ` (rule ${problem.rule})` : "";
    failures.push({ line: problem.line, message: problem.message.replace(/\.?$/, (stop) => rule + stop) });
  }
  return failures.length > 0 || status === "passed" ? failures : [{ line: undefined, message }];
}
