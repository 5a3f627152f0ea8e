/** A card's rulings, each with its proofs or an invitation to write one. */

import { escapeHtml } from "../../markup/html.ts";
import { counted } from "../../markup/wording.ts";
import { loadReference } from "../../reference/load.ts";
import type { CardRuling, OfficialCard } from "../../reference/model.ts";
import { playHref } from "../cards.ts";
import { rulingTextHtml } from "../linked-text.ts";
import { proofNotesHtml } from "../ruling-notes.ts";

export function rulingsHtml(card: OfficialCard): string {
  const { rulings } = loadReference();
  const play = playHref(card.name);

  function itemHtml({ id, dates, source }: CardRuling): string {
    const ruling = rulings.get(id);
    if (!ruling) return "";
    const notes = proofNotesHtml(id, card.slug);
    const footer = [
      `<a class="permalink" href="#r-${id}" title="Copy a link to this ruling">${escapeHtml(dates.join(", "))}</a>`,
      source === "scryfall" ? '<span class="badge">Scryfall’s note, not official</span>' : "",
      ruling.cards.length > 1 ? `<span>Also on ${counted(ruling.cards.length - 1, "other card")}</span>` : "",
      notes ? "" : `<a class="prove" href="${play}&amp;ruling=${id}" rel="nofollow">Prove this ruling</a>`,
    ];
    return `<li id="r-${id}"><p>${rulingTextHtml(ruling.text, card)}</p>${notes}<footer>${footer.join(" ")}</footer></li>`;
  }

  const items = card.rulings.map(itemHtml).join("");
  const list = items
    ? `<ol class="card-rulings">${items}</ol>`
    : '<p class="quiet">We have no rulings for this card.</p>';
  return `<h2 id="rulings">Rulings</h2>${list}`;
}
