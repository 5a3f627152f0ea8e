/** Links to rules and cards as plain data, for the components in src/views. */
import { href } from "../markup/href.ts";
import { linkRuling, type Segment, type WebSegment } from "../reference/cross-links.ts";
import { loadReference } from "../reference/load.ts";
import type { OfficialCard } from "../reference/model.ts";
import type { Link, LinkedText } from "../views/Words.tsx";
import { cardHref } from "./cards.ts";
import { citedRule, citingSegments } from "./cited-rules.ts";
import { ruleHref } from "./rulebook.ts";

export function ruleLink(number: string): Link {
  return { label: number, address: ruleHref(number) };
}

/** For a number that is written in content/. */
export function citationLink(cited: string): Link {
  const { number, address, remark } = citedRule(cited);
  return { label: number + remark, address };
}

export function cardLink(card: { readonly name: string; readonly slug: string }): Link {
  return { label: card.name, address: cardHref(card.slug) };
}

export function linked(segment: Segment | WebSegment): string | Link {
  if (segment.kind === "web") return { label: segment.text, address: segment.address, external: true };
  if (segment.kind === "text") return segment.text;
  if (segment.kind === "card") return { label: segment.text, address: cardHref(segment.slug) };
  const isChapter = segment.number.length === 1;
  return { label: segment.text, address: isChapter ? href(`/rules/#R${segment.number}`) : ruleHref(segment.number) };
}

/** On a card's own page, its name isn't a link. */
export function linkedRuling(text: string, onCard?: OfficialCard): LinkedText {
  return linkRuling(text, loadReference(), onCard).map(linked);
}

/** A sentence of the project's own, with the rules that it names linked. */
export function linkedNote(text: string): LinkedText {
  return citingSegments(text).map(linked);
}
