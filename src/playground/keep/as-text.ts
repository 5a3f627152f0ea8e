import type { ClaimView, Report, StepView } from "../../scenario/report.ts";

/** The story and its claims as plain text, for a forum or a chat. */
export function storyAsText(report: Report, heading: string, link: string): string {
  const told = report.steps.filter(({ kind }) => kind !== "routine" && kind !== "claim");
  const sections = [
    [heading],
    told.map((step, index) => `${index + 1}. ${stepAsText(step)}`),
    report.claims.map(claimAsText),
    report.problem ? [`The game stops here: ${report.problem.message}`] : [],
    [link],
  ];
  const written = sections.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  return `${written.join("\n\n")}\n`;
}

function stepAsText({ text, before, after, rule }: StepView): string {
  return `${text}${before && after ? ` [${before} → ${after}]` : ""}${rule ? ` (CR ${rule})` : ""}`;
}

function claimAsText({ held, text, instead }: ClaimView): string {
  return held ? `✓ ${text}` : `✗ ${text}${instead ? ` (${instead})` : ""}`;
}
