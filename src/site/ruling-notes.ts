/** What is said under an official ruling: whether it is proved, with which card, and whether it still holds. */
import type { Tie } from "../library/model.ts";
import { href } from "../markup/href.ts";
import { symbolsHtml } from "../markup/symbols.ts";
import { type Demonstration, demonstrationsOf, usesCard } from "./card-proofs.ts";
import { cardLinkHtml, ruleLinkHtml } from "./linked-text.ts";

const MOST_PROOFS_SHOWN = 3;

export function outdatedHtml({ outdated }: Tie): string {
  if (!outdated) return "";
  return `<p class="outdated"><b>Outdated under rule ${ruleLinkHtml(outdated.rule)}.</b> ${symbolsHtml(outdated.note)}</p>`;
}

function proofHtml(shown: Demonstration, slug: string | undefined): string {
  const { page, tie, cards } = shown;
  const badge = tie.outdated
    ? '<span class="badge warn">Today’s rule</span>'
    : '<span class="badge good">Proved</span>';
  const others = cards.length === 1 ? "another card" : "other cards";
  const borrowed = slug !== undefined && cards.length > 0 && !usesCard(shown, slug);
  const note = borrowed ? `<small>Demonstrated with ${others}: ${cards.map(cardLinkHtml).join(", ")}.</small>` : "";
  return `<p class="proof">${badge} <a href="${href(page.url)}">${symbolsHtml(page.title)}</a>${note}</p>`;
}

/** Empty for a ruling with no proof. `slug` is the card on whose page the ruling stands. */
export function proofNotesHtml(ruling: string, slug?: string): string {
  const all = demonstrationsOf(ruling, slug);
  const outdated = all.find(({ tie }: Demonstration): boolean => tie.outdated !== undefined);
  const proofs = all.slice(0, MOST_PROOFS_SHOWN).map((shown: Demonstration): string => proofHtml(shown, slug));
  return (outdated ? outdatedHtml(outdated.tie) : "") + proofs.join("");
}
