import type { CardLookup } from "./definition.ts";

/** What to do about a card that a site without the official data lacks. Its name may well be right. */
export const SYNC_ADVICE = "Only the locked cards are here, so run `npm run sync` to get the rest.";

/** What to say of a name that no card was found under. */
export function unknownCard(name: string, { suggestions, onlyLocked }: CardLookup & { kind: "unknown" }): string {
  const guesses = suggestions.map((one) => `"${one}"`).join(" or ");
  const advice = onlyLocked ? SYNC_ADVICE : guesses ? "" : "Check the spelling.";
  return [`No card is named "${name}".`, guesses && `Did you mean ${guesses}?`, advice].filter(Boolean).join(" ");
}
