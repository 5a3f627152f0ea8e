/** Official text as HTML: escaped, with its symbols drawn and the rules and cards that it names linked. */

import { slugOf } from "../cards/names.ts";
import { href } from "../markup/href.ts";
import { escapeHtml } from "../markup/html.ts";
import { symbolsHtml } from "../markup/symbols.ts";
import { linkRules, type Segment } from "../reference/cross-links.ts";
import { glossaryMentions } from "../reference/glossary-mentions.ts";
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

/** Links each glossary term that isn't among the `explained`, by its id, and adds it to them. */
function termsHtml(text: string, explained: Set<string>): string {
  let html = "";
  let done = 0;
  for (const { start, end, entry } of glossaryMentions(text, loadReference())) {
    const id = slugOf(entry.term);
    if (explained.has(id)) continue;
    explained.add(id);
    const link = `<a class="ref defined" href="${href("/glossary/")}#${id}">${escapeHtml(text.slice(start, end))}</a>`;
    html += symbolsHtml(text.slice(done, start)) + link;
    done = end;
  }
  return html + symbolsHtml(text.slice(done));
}

/** One paragraph of a rule or of the glossary. Glossary terms are linked only if `explained` is given. */
export function ruleTextHtml(text: string, explained?: Set<string>): string {
  const html = (segment: Segment): string =>
    explained && segment.kind === "text" ? termsHtml(segment.text, explained) : segmentHtml(segment);
  return linkRules(text, loadReference()).map(html).join("");
}

function paragraphsHtml(text: string, lead: string, explained?: Set<string>): string {
  const paragraphs = text.split("\n").map((paragraph: string): string => ruleTextHtml(paragraph, explained));
  return `<p>${lead}${paragraphs.join("</p><p>")}</p>`;
}

/** A rule's paragraphs, the first opening with `lead`. */
export function ruleParagraphsHtml(text: string, lead: string = ""): string {
  return paragraphsHtml(text, lead);
}

/**
 * A rule's paragraphs, with a link at the first use of each glossary term. The `subject` isn't linked, since the rule
 * itself explains it.
 */
export function ruleWithTermsHtml(text: string, lead: string, subject: string): string {
  return paragraphsHtml(text, lead, new Set([slugOf(subject)]));
}

export function examplesHtml(rule: Rule): string {
  const paragraph = (example: string): string =>
    `<p class="example"><b>Example:</b> ${example
      .split("\n")
      .map((line: string): string => ruleTextHtml(line))
      .join("<br>")}</p>`;
  return rule.examples.map(paragraph).join("");
}
