/**
 * Astro takes longer over a page than it takes to work out a card's content. So a build has it render one card page with
 * blanks in it, and fills those in for every card.
 */
import { escapeHtml } from "../../markup/html.ts";
import type { CardContent } from "./content.ts";

export const BLANK: CardContent = {
  slug: "__slug__",
  title: "__title__",
  description: "__description__",
  html: "__html__",
};

/** Takes the page that was rendered from `BLANK`. */
export function fillerOf(page: string): (content: CardContent) => string {
  const pieces = page.split(/__(slug|title|description|html)__/);
  if (!pieces.includes("html")) throw new Error("src/pages/cards/[slug].astro must show the card's `html`.");
  return (content: CardContent): string => {
    const filled = (piece: string, index: number): string => {
      if (index % 2 === 0) return piece;
      return piece === "html" ? content.html : escapeHtml(content[piece as keyof CardContent]);
    };
    return pieces.map(filled).join("");
  };
}
