/** Sums up a run, telling an outcome that the reader changed from a script that was never right. */
import type { ClaimView, Report } from "../scenario/report.ts";
import type { Run } from "./sandbox/protocol.ts";

/** The claims that have held, and the lines that have run, in earlier versions of the script. */
export interface Precedent {
  readonly claims: ReadonlySet<string>;
  readonly lines: ReadonlySet<string>;
}

export type Tone = "good" | "warn" | "bad" | "plain";

export interface Verdict {
  readonly tone: Tone;
  readonly headline: string;
  /** What ended the script early. */
  readonly detail?: string;
}

export type Standing = "held" | "changed" | "failed";

export function withPrecedent(earlier: Precedent, source: string, report: Report): Precedent {
  const ran = report.problem ? [] : source.split("\n").map((line) => line.trim());
  return {
    claims: new Set([...earlier.claims, ...report.claims.filter((claim) => claim.held).map((claim) => claim.text)]),
    lines: new Set([...earlier.lines, ...ran]),
  };
}

export function standingOf(claim: ClaimView, precedent: Precedent): Standing {
  if (claim.held) return "held";
  return precedent.claims.has(claim.text) ? "changed" : "failed";
}

export function verdictOf({ report, unanswered }: Run, source: string, precedent: Precedent): Verdict {
  if (unanswered !== undefined) return { tone: "warn", headline: "The game is waiting for an answer" };
  const { problem, claims } = report;
  if (!problem) return verdictOnClaims(claims, precedent);

  const detail = problem.line === undefined ? problem.message : `Line ${problem.line}: ${problem.message}`;
  const line = source.split("\n")[(problem.line ?? 0) - 1]?.trim();
  if ((problem.kind === "illegal" || problem.kind === "script") && line && precedent.lines.has(line)) {
    return {
      tone: "warn",
      headline: "Outcome changed: the game goes another way",
      detail: `From line ${problem.line} on, the script no longer applies. ${problem.message}`,
    };
  }
  if (problem.kind === "unsupported") return { tone: "warn", headline: "The engine can't play this", detail };
  if (problem.kind === "illegal") return { tone: "bad", headline: "The rules don't allow this", detail };
  if (problem.kind === "unknown card") return { tone: "bad", headline: "Unknown card", detail };
  return { tone: "bad", headline: problem.kind === "limit" ? "Stopped at a limit" : "The script has an error", detail };
}

function verdictOnClaims(claims: readonly ClaimView[], precedent: Precedent): Verdict {
  const standings = claims.map((claim) => standingOf(claim, precedent));
  const unheld = standings.filter((standing) => standing !== "held").length;
  const some = claims.length === 1 ? "the claim" : `${unheld} of ${claims.length} claims`;
  const ending = unheld === 1 ? "s" : "";
  if (standings.includes("failed")) return { tone: "bad", headline: `Not proved: ${some} fail${ending}` };
  if (unheld > 0) return { tone: "warn", headline: `Outcome changed: ${some} no longer hold${ending}` };
  if (claims.length === 0) return { tone: "plain", headline: "Free play" };
  const all = ["The claim holds", "Both claims hold"][claims.length - 1] ?? `All ${claims.length} claims hold`;
  return { tone: "good", headline: all };
}
