/** Official text as HTML: escaped, with its symbols drawn and the rules and cards that it names linked. */

import { href } from "../markup/href.ts";
import { escapeHtml } from "../markup/html.ts";
import { symbolsHtml } from "../markup/symbols.ts";
import { linkRules, type Segment } from "../reference/cross-links.ts";
import { loadReference } from "../reference/load.ts";
import type { Rule } from "../reference/model.ts";
import { cardHref } from "./cards.ts";
import { ruleHref } from "./rulebook.ts";

/** The class "ref" gives a link its preview. */
function previewed(address: string | undefined, label: string): string {
  return address ? `<a class="ref" href="${escapeHtml(address)}">${escapeHtml(label)}</a>` : escapeHtml(label);
}

/** Plain text where the site has no such rule. */
export function ruleLinkHtml(number: string, label: string = number): string {
  return previewed(ruleHref(number), label);
}

export function cardLinkHtml(card: { readonly name: string; readonly slug: string }): string {
  return previewed(cardHref(card.slug), card.name);
}

function segmentHtml(segment: Segment): string {
  if (segment.kind === "text") return symbolsHtml(segment.text);
  if (segment.kind === "card") return previewed(cardHref(segment.slug), segment.text);
  const isChapter = segment.number.length === 1;
  if (isChapter) return `<a href="${href("/rules/")}#R${segment.number}">${escapeHtml(segment.text)}</a>`;
  return ruleLinkHtml(segment.number, segment.text);
}

/** One paragraph of a rule or of the glossary. */
export function ruleTextHtml(text: string): string {
  return linkRules(text, loadReference()).map(segmentHtml).join("");
}

/** A rule's paragraphs, the first opening with `lead`. */
export function ruleParagraphsHtml(text: string, lead: string = ""): string {
  return `<p>${lead}${text.split("\n").map(ruleTextHtml).join("</p><p>")}</p>`;
}

export function examplesHtml(rule: Rule): string {
  const paragraph = (example: string): string =>
    `<p class="example"><b>Example:</b> ${example.split("\n").map(ruleTextHtml).join("<br>")}</p>`;
  return rule.examples.map(paragraph).join("");
}
