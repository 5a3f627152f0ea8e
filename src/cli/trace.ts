/** A scenario's report as text for a terminal. */
import { type Failure, failuresOf } from "../library/failures.ts";
import type { Report, StepView } from "../scenario/report.ts";

/** One line, naming the line of the script where it went wrong. */
export function summaryOf(report: Report): string {
  const placed = ({ line, message }: Failure): string => (line ? `Line ${line}: ${message}` : message);
  return failuresOf(report).map(placed).join(" ") || report.message;
}

export function formatTrace(file: string, report: Report, everyStep: boolean): string {
  const shown = report.steps.filter((step) => everyStep || step.kind !== "routine");
  const steps = shown.map((step, at) => {
    const line = step.line === shown[at - 1]?.line ? "" : String(step.line ?? "");
    return `${line.padStart(4)}  ${formatStep(step, report)}`;
  });
  const failures = failuresOf(report).map(({ line, message }) => `${file}${line ? `:${line}` : ""}  ${message}`);
  const verdict = failures.length > 0 ? [...failures, report.status] : [`${report.status}: ${report.message}`];
  return [file, ...steps, ...verdict].join("\n");
}

function formatStep({ kind, text, rule, reworded, before, after, claim }: StepView, { claims }: Report): string {
  const made = claim === undefined ? undefined : claims[claim];
  if (made) return made.held ? `✓ ${made.text}` : `✗ ${made.text}: expected ${made.expected}, got ${made.actual}`;
  const change = before && after ? `\n          ${before} → ${after}` : "";
  return `${kind === "setup" || kind === "action" || kind === "turn" ? "" : "  "}${text}${rule ? `  [${rule}${reworded ? ", reworded" : ""}]` : ""}${change}`;
}
