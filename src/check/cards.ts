/** Checks the cards that a page names. */
import { didYouMean, type Finding } from "../library/finding.ts";
import { attributeValues, type Located } from "../library/mdx.ts";
import type { PageSource } from "../library/page-source.ts";
import type { Project } from "./project.ts";

function namedCards({ page, outline, lineOf }: PageSource): Located[] {
  const listed = (page?.cards ?? []).map((text, at) => ({ text, line: lineOf(["cards", at]) }));
  return [...listed, ...attributeValues(outline, "Card", "name")];
}

/** Without the official cards, a name that isn't locked may still be right. */
export function unverifiedCards({ catalog }: Project, source: PageSource): string[] {
  return namedCards(source).flatMap(({ text }) => (catalog.lookup(text).kind === "unknown" ? [text] : []));
}

export function checkCards({ reference, catalog }: Project, source: PageSource): Finding[] {
  if (reference.cards.length === 0) return [];
  return namedCards(source).flatMap(({ text, line }) => {
    const found = reference.cardNamed(text) ? undefined : catalog.lookup(text);
    if (found?.kind !== "unknown") return [];
    const fix = didYouMean(found.suggestions, "Check its spelling. If it is new, run `npm run sync`.");
    return [{ file: source.file, line, message: `No card is named "${text}".`, fix }];
  });
}
