/** The few rules that bear on a card, each with the reason, and its keywords. */
import type { CardDefinition } from "../../cards/index.ts";
import { href } from "../../markup/href.ts";
import { escapeHtml } from "../../markup/html.ts";
import { symbolsHtml } from "../../markup/symbols.ts";
import { clipped } from "../../markup/wording.ts";
import { type Bearing, rulesBearingOn } from "../../reference/bearing.ts";
import { type Keyword, keywordsOn } from "../../reference/keywords.ts";
import { loadReference } from "../../reference/load.ts";
import type { OfficialCard } from "../../reference/model.ts";
import { editionHtml } from "../edition.ts";
import { ruleLinkHtml } from "../linked-text.ts";
import { firstStatement } from "../rulebook.ts";

/** Thousands of cards show the same few items. */
const items = new Map<string, string>();

function itemHtml({ number, title, reason }: Bearing): string {
  const known = items.get(number + reason);
  if (known) return known;
  const excerpt = clipped(firstStatement(number)?.text ?? "", 160);
  const quoted = excerpt && `<small>${symbolsHtml(excerpt)}</small>`;
  const item = `<li>${ruleLinkHtml(number)} <span><b>${symbolsHtml(title)}.</b> ${symbolsHtml(reason)}${quoted}</span></li>`;
  items.set(number + reason, item);
  return item;
}

function keywordHtml({ name, slug }: Keyword): string {
  return `<a href="${href(`/keywords/${slug}/`)}">${escapeHtml(name)}</a>`;
}

export function bearingHtml(card: OfficialCard, definition: CardDefinition | undefined): string {
  const reference = loadReference();
  if (!reference.edition) return "";
  const rules = rulesBearingOn(card, reference, definition).map(itemHtml).join("");
  const keywords = keywordsOn(card, reference).map(keywordHtml).join("");
  return (
    (rules && `<h2 id="rules">Rules that bear on it</h2><ul class="bearing">${rules}</ul>${editionHtml()}`) +
    (keywords && `<p class="inline-links"><b>Keywords</b> ${keywords}</p>`)
  );
}
