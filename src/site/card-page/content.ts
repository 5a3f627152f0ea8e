/** What a card's page says. It is made of strings, not components, because a build writes over 30,000. */
import type { Page, Tie } from "../../library/model.ts";
import { escapeHtml } from "../../markup/html.ts";
import { counted } from "../../markup/wording.ts";
import type { CardRuling } from "../../reference/model.ts";
import { pagesAbout, pagesPlaying } from "../card-proofs.ts";
import { readingOf, type SiteCard } from "../cards.ts";
import { questionsHtml } from "../questions.ts";
import { bearingHtml } from "./bearing.ts";
import { printedHtml } from "./printed.ts";
import { readingHtml } from "./reading.ts";
import { rulingsHtml } from "./rulings.ts";

export interface CardContent {
  readonly slug: string;
  readonly title: string;
  readonly description: string;
  readonly html: string;
}

const MOST_APPEARANCES = 5;

function pagesHtml(slug: string, rulings: readonly CardRuling[]): string {
  const about = pagesAbout().get(slug) ?? [];
  const isOwn = (tie: Tie): boolean => rulings.some(({ id }: CardRuling): boolean => id === tie.ruling);
  // A page that proves one of the card's rulings is already linked under that ruling.
  const [heading, pages] =
    about.length > 0
      ? ["Questions about it", about.filter((page: Page): boolean => !page.proves.some(isOwn))]
      : ["See it played", (pagesPlaying().get(slug) ?? []).slice(0, MOST_APPEARANCES)];
  return pages.length > 0 ? `<h2 id="questions">${heading}</h2>${questionsHtml(pages)}` : "";
}

export function cardContent(card: SiteCard): CardContent {
  const { name, slug, official } = card;
  const reading = readingOf(card);
  const definition = reading.kind === "found" ? reading.card : undefined;
  const rulings = official?.rulings ?? [];
  const offered = rulings.length > 0 ? `${counted(rulings.length, "ruling")} and the rules` : "The rules";
  const officialHtml = official ? bearingHtml(official, definition) + rulingsHtml(official) : "";
  return {
    slug,
    title: name,
    description: `${offered} for ${name} (${card.faces[0]?.typeLine}).`,
    html:
      `<div class="card-page"><h1>${escapeHtml(name)}</h1>${printedHtml(card)}` +
      `<div>${officialHtml}${pagesHtml(slug, rulings)}${readingHtml(card, reading)}</div></div>`,
  };
}
