import { escapeHtml } from "../markup/html.ts";

/** A documentation comment as HTML: a blank line ends a paragraph, and backticks mark code. */
export function commentHtml(comment: string): string {
  const paragraphHtml = (paragraph: string): string =>
    `<p>${escapeHtml(paragraph).replace(/`([^`]+)`/g, "<code>$1</code>")}</p>`;
  return comment
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map(paragraphHtml)
    .join("");
}
