/** Plays a game that takes its card as a parameter with one card, and again with that card blanked. */
import type { CardSource } from "../cards/index.ts";
import { compileCard } from "../oracle/compile.ts";
import type { Report } from "../scenario/report.ts";
import { runScenario } from "../scenario/run.ts";
import { type Failure, failuresOf } from "./failures.ts";

export type Trial =
  /** The game's precondition turns the card away. */
  | { readonly is: "unfit" }
  | { readonly is: "wrong"; readonly failure: Failure }
  /** `earned` are those of the claims that are false, or never reached, once the card is blanked. */
  | { readonly is: "right"; readonly claims: readonly string[]; readonly earned: readonly string[] };

/** The claims, among those given, that don't hold in a run with a card blanked. */
export function claimsLost(claims: readonly string[], blanked: Report): string[] {
  return claims.filter((claim) => {
    const made = blanked.claims.filter(({ text }) => text === claim);
    return made.length === 0 || made.some(({ held }) => !held);
  });
}

/** The script has already finished in time with its own card, so only the runner's own limits apply, which costs less. */
export function trialOf(source: string, card: string, cards: CardSource): Trial {
  const options = { cards, compile: compileCard, card, boards: false, strict: true };
  const report = runScenario(source, options);
  if (report.problem?.kind === "unfit") return { is: "unfit" };
  const [failure] = failuresOf(report);
  if (failure) return { is: "wrong", failure };
  const claims = [...new Set(report.claims.map(({ text }) => text))];
  return { is: "right", claims, earned: claimsLost(claims, runScenario(source, { ...options, blank: [card] })) };
}
