/**
 * The frame that shows a game on another site. A proof is embedded by its id and not by its script, so that nobody can
 * pass off a changed game as one of this site's proofs.
 */
import { href } from "../../markup/href.ts";
import { escapeHtml } from "../../markup/html.ts";

/** `fragment` is a share link's, with its "#". */
export type Embedded = { readonly proof: string } | { readonly fragment: string };

/** The frame keeps its own origin, which its downloads need, and may open links. It can't touch the page around it. */
const SANDBOX = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox";
const STYLE = "width:100%;height:42rem;border:0";

export function embedSnippet(game: Embedded): string {
  const which = "proof" in game ? `?proof=${encodeURIComponent(game.proof).replaceAll("%2F", "/")}` : game.fragment;
  const address = escapeHtml(`${location.origin}${href("/embed/")}${which}`);
  const title = "proof" in game ? "A Magic ruling, played out by Judgecall" : "A reader's game of Magic on Judgecall";
  return `<iframe src="${address}" title="${title}" style="${STYLE}" loading="lazy" sandbox="${SANDBOX}"></iframe>`;
}
