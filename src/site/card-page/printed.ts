/** The card in its frame, and where else to see it. */

import { escapeHtml } from "../../markup/html.ts";
import type { OfficialFace } from "../../reference/model.ts";
import type { SiteCard } from "../cards.ts";
import { framesHtml } from "../frame.ts";

function isWeb(address: string | undefined): address is string {
  return address?.startsWith("https://") ?? false;
}

function imageLinkHtml(image: string, side: number): string {
  return `<a class="card-image" href="${escapeHtml(image)}">${side === 0 ? "Show the image" : "Show the back"}</a>`;
}

export function printedHtml(card: SiteCard): string {
  const { name, faces, official } = card;
  const images = [...new Set(faces.map((face: OfficialFace): string | undefined => face.imageUrl).filter(isWeb))];
  const listed = official?.scryfallUrl;
  const scryfall = isWeb(listed) ? listed : `https://scryfall.com/search?q=${encodeURIComponent(`!"${name}"`)}`;
  const gatherer = official?.multiverseId
    ? `multiverseid=${official.multiverseId}`
    : `name=${encodeURIComponent(faces[0]?.name ?? name)}`;
  return (
    `<div class="printed">${framesHtml(card)}` +
    (official ? "" : '<p class="quiet">Worded by the engine, not as printed.</p>') +
    `<p class="inline-links">${images.map(imageLinkHtml).join("")}<a href="${escapeHtml(scryfall)}">Scryfall</a>` +
    `<a href="https://gatherer.wizards.com/Pages/Card/Details.aspx?${escapeHtml(gatherer)}">Gatherer</a></p></div>`
  );
}
