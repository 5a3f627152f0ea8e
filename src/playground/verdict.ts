/** Sums up a run, telling an outcome that the reader changed from a script that was never right. */
import { summaryOf, whatChanged } from "../scenario/explain/outcome.ts";
import type { ClaimView, Report } from "../scenario/report.ts";
import type { Run } from "./sandbox/reply.ts";
import { tellingStep } from "./timeline.ts";

/** The claims that have held, and the lines that have run, in earlier versions of the script. */
export interface Precedent {
  readonly claims: ReadonlySet<string>;
  readonly lines: ReadonlySet<string>;
}

export type Tone = "good" | "warn" | "bad" | "plain";

export interface Verdict {
  readonly tone: Tone;
  /** The outcome, as a sentence or two about the game. */
  readonly headline: string;
  /** What else came of it, or what is so in place of a false claim. */
  readonly besides?: string;
  /** What ended the script early. */
  readonly detail?: string;
}

export type Standing = "held" | "changed" | "failed";

/** In characters: about three lines on a phone. */
const LONGEST_HEADLINE = 110;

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

/** `previous` is the report from before the reader's last change. */
export function verdictOf(
  { report, unanswered }: Run,
  source: string,
  precedent: Precedent,
  previous?: Report,
): Verdict {
  if (unanswered !== undefined) return { tone: "warn", headline: "The game is waiting for an answer" };
  const { problem } = report;
  if (!problem) return outcomeOf(report, precedent, previous);

  const detail = problem.line === undefined ? problem.message : `Line ${problem.line}: ${problem.message}`;
  const line = source.split("\n")[(problem.line ?? 0) - 1]?.trim();
  if ((problem.kind === "illegal" || problem.kind === "script") && line && precedent.lines.has(line)) {
    return {
      tone: "warn",
      headline:
        problem.kind === "illegal" ? "Now the rules don't allow what happened next" : "Now the game goes another way",
      detail: `From line ${problem.line} on, the script no longer applies. ${problem.message}`,
    };
  }
  if (problem.kind === "unsupported") return { tone: "warn", headline: "The engine can't play this", detail };
  if (problem.kind === "illegal") return { tone: "bad", headline: "The rules don't allow this", detail };
  if (problem.kind === "unknown card") return { tone: "bad", headline: "Unknown card", detail };
  return { tone: "bad", headline: problem.kind === "limit" ? "Stopped at a limit" : "The script has an error", detail };
}

function stopped(claim: string): string {
  return /[.!?]$/.test(claim) ? claim : `${claim}.`;
}

/** All the claims if they are short. Otherwise the one that the moment on show leads to. */
function claimed(report: Report): string {
  const { claims, steps } = report;
  const all = claims.map(({ text }) => stopped(text)).join(" ");
  if (all.length <= LONGEST_HEADLINE) return all;
  const next = steps.slice(tellingStep(report)).find(({ claim }) => claim !== undefined)?.claim;
  return stopped(claims.at(next ?? -1)?.text ?? "");
}

function outcomeOf(report: Report, precedent: Precedent, previous: Report | undefined): Verdict {
  const { claims, facts = [] } = report;
  const failed = claims.find((claim) => standingOf(claim, precedent) === "failed");
  if (failed) return { tone: "bad", headline: `Not so: ${stopped(failed.text)}`, besides: failed.instead };
  const broken = claims.find(({ held }) => !held);
  // After a game in which nothing had happened, everything would be a difference.
  const earlier = previous?.facts && (claims.length > 0 || summaryOf(previous.facts)) ? previous.facts : facts;
  const differences = whatChanged(earlier, facts);
  const headline = differences.slice(0, 2).join(" ");
  const besides = differences.slice(2, 5).join(" ") || undefined;
  if (broken && !headline)
    return { tone: "warn", headline: `No longer so: ${stopped(broken.text)}`, besides: broken.instead };
  if (headline) return { tone: broken ? "warn" : "plain", headline, besides };
  return claims.length > 0
    ? { tone: "good", headline: claimed(report) }
    : { tone: "plain", headline: summaryOf(facts) || "Free play" };
}
