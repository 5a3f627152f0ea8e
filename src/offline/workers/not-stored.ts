/** The page for an address that can't be reached and isn't stored. It needs no other file, as none may be stored. */
import { escapeHtml } from "../../markup/html.ts";

export interface StoredPage {
  readonly address: string;
  /** As it stands in the page's <title>: with its entities, and with no tags. */
  readonly titleHtml: string;
}

const STYLE = `:root{color-scheme:light dark}body{max-width:40rem;margin:2rem auto;padding:0 1rem;font:1.1rem/1.5 system-ui}
h1{font-family:Georgia,serif;line-height:1.2}li{margin:.6rem 0}`;

/** `pages` are those that can be opened. */
export function notStoredPage(pages: readonly StoredPage[]): Response {
  const items = pages.map(
    ({ address, titleHtml }: StoredPage): string => `<li><a href="${escapeHtml(address)}">${titleHtml}</a></li>`,
  );
  const list = `<p>To have every page next time, choose “Use offline” at the foot of any page once you are connected.</p>
<h2>Pages that you can open</h2><ul>${items.join("")}</ul>`;
  const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>No connection · Judgecall</title><style>${STYLE}</style><main><h1>No connection</h1>
<p>Judgecall can’t be reached, and this page isn’t stored on this device. <a href="">Try again</a></p>
${pages.length > 0 ? list : ""}</main></html>`;
  return new Response(html, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}
