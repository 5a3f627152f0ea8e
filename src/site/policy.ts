/** Gathers what the pages of tournament policy say, for views/policy to draw. */
import { slugOf } from "../cards/names.ts";
import { href } from "../markup/href.ts";
import type { Reference } from "../reference/model.ts";
import { linkPolicy, type PolicySegment, type Setting } from "../reference/policy/cross-references.ts";
import {
  type Infraction,
  type InfractionClass,
  infractionName,
  infractionsOf,
} from "../reference/policy/infractions.ts";
import {
  POLICY_PAGE,
  type PolicyBlock,
  type PolicyDocument,
  type PolicyItem,
  type PolicySection,
  type PolicyText,
  policyPath,
  subheadingAnchor,
} from "../reference/policy/model.ts";
import type { PolicyLink, PolicyWords, ShownBlock } from "../views/policy/Blocks.tsx";
import type { ShownClass, ShownInfraction } from "../views/policy/Infractions.tsx";
import type { ShownSection } from "../views/policy/Sections.tsx";
import { cardHref } from "./cards.ts";
import { linked } from "./links.ts";

/** A long list of items this short, such as cards or sets, is set in columns. */
const BRIEF = { items: 12, length: 24 };

/** The PDF that a document was read from or, for one that was read from text, the page where Wizards has it. */
export function originalOf({ kind, source }: PolicyDocument, page?: number): PolicyLink {
  if (source === "text") return { label: "the PDF on Wizards’ site", address: POLICY_PAGE };
  const address = href(`/policy/${kind}.pdf`);
  return page
    ? { label: `the PDF, on page ${page}`, address: `${address}#page=${page}` }
    : { label: "the PDF", address };
}

function shownWords(text: PolicyText, setting: Setting): PolicyWords {
  return linkPolicy(text, setting).flatMap((segment: PolicySegment): PolicyWords => {
    const label = segment.text;
    if (segment.kind === "web") return [{ label, address: segment.address }];
    if (segment.kind === "policy") return [{ label, address: href(policyPath(segment.document, segment.anchor)) }];
    if (segment.kind === "lost link") return [`${label} [the link is in `, originalOf(setting.document), "]"];
    const part = linked(segment);
    return [typeof part === "string" ? part : { label, address: part.address, previewed: true }];
  });
}

/** In a list of cards, an item that is only a name is that card. In a list of sets, none is, though some cards share a set's name. */
function shownItem(item: PolicyItem, lead: string, setting: Setting): PolicyWords {
  if (/\bsets\b.*:$/.test(lead)) return [item.text];
  const card = /\bcards\b.*:$/.test(lead) ? setting.reference.cardNamed(item.text) : undefined;
  return card ? [{ label: item.text, address: cardHref(card.slug), previewed: true }] : shownWords(item, setting);
}

/** A cell that names an infraction leads to it. */
function shownCell(text: string, { document }: Setting): PolicyWords {
  const named = document.sections.find(
    (each: PolicySection): boolean => !!each.penalty && infractionName(each) === text,
  );
  return named ? [{ label: text, address: `#${named.anchor}` }] : text === "" ? [] : [text];
}

/** The first row of several cells names the columns, unless its cells end in numbers and so are data. */
function headRowsOf(rows: readonly (readonly string[])[]): number {
  const first = rows.findIndex((row: readonly string[]): boolean => row.length > 1);
  return rows[first]?.some((cell: string): boolean => /\d$/.test(cell)) ? 0 : first + 1;
}

function shownBlock(block: PolicyBlock, before: PolicyBlock | undefined, setting: Setting): ShownBlock {
  switch (block.kind) {
    case "heading":
      return { ...block, anchor: subheadingAnchor(setting.section, block.text) };
    case "paragraph":
      return { kind: "paragraph", text: shownWords(block, setting) };
    case "list": {
      const lead = before?.kind === "paragraph" ? before.text : "";
      const short = block.items.filter(({ text }: PolicyItem): boolean => text.length <= BRIEF.length).length;
      const items = block.items.map((item: PolicyItem): PolicyWords => shownItem(item, lead, setting));
      return { kind: "list", marker: block.items[0]?.marker ?? "•", items, brief: short >= BRIEF.items };
    }
    case "table": {
      const cellsOf = (row: readonly string[]): PolicyWords[] =>
        row.map((cell: string): PolicyWords => shownCell(cell, setting));
      return { kind: "table", rows: block.rows.map(cellsOf), headRows: headRowsOf(block.rows) };
    }
    case "picture":
      return { kind: "picture", original: originalOf(setting.document, block.page) };
  }
}

export function shownSections(document: PolicyDocument, reference: Reference): ShownSection[] {
  return document.sections.map((section: PolicySection): ShownSection => {
    const anchors = new Set<string>();
    const blocks = section.blocks.map((block: PolicyBlock, index: number): ShownBlock => {
      const shown = shownBlock(block, section.blocks[index - 1], { document, section, reference });
      if (shown.kind !== "heading") return shown;
      const anchor = anchors.has(shown.anchor) ? `${shown.anchor}-${index}` : shown.anchor;
      anchors.add(anchor);
      return { ...shown, anchor };
    });
    return { ...section, blocks };
  });
}

export function shownInfractions(document: PolicyDocument, reference: Reference): ShownClass[] {
  const shown = (texts: readonly PolicyText[], section: PolicySection): PolicyWords[] =>
    texts.map((text: PolicyText): PolicyWords => shownWords(text, { document, section, reference }));
  const row = ({ section, changes, ...infraction }: Infraction): ShownInfraction => ({
    ...infraction,
    number: section.number,
    address: href(policyPath(document.kind, section.anchor)),
    changes: shown(changes, section),
  });
  return infractionsOf(document).map(
    ({ section, repeats, infractions }: InfractionClass): ShownClass => ({
      anchor: slugOf(section.title),
      title: section.title,
      repeats: shown(repeats, section),
      infractions: infractions.map(row),
    }),
  );
}
