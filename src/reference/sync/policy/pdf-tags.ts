/** Reads a page by its tags, which say what is a paragraph, an item, a cell or a picture, and in what order. */
import type { PDFPageProxy } from "unpdf/pdfjs";
import type { WebLink } from "../../policy/model.ts";
import { MARKER, type Passage } from "./passage.ts";
import { linesOf, type Run, textOf } from "./pdf-page.ts";

export type Tag = Awaited<ReturnType<PDFPageProxy["getStructTree"]>>;
type Child = Tag["children"][number];

export interface TaggedPage {
  readonly number: number;
  readonly runs: readonly Run[];
  /** The web address of each link annotation, by its id. */
  readonly addresses: ReadonlyMap<string, string>;
}

/** The tags that hold passages. Any other is a part of one. */
const BLOCK =
  /^(Root|Document|Part|Art|Sect|Div|BlockQuote|Caption|TOCI?|L|LI|Table|THead|TBody|TFoot|TR|P|H\d?|Figure|Formula)$/;
/** A line that ends within this share of the page's widest has run to the margin, unless it is in a second column. */
const FULL_LINE = 0.85;

function isTag(child: Child): child is Tag {
  return "role" in child;
}

function holdsPassages(child: Child): boolean {
  return isTag(child) && (BLOCK.test(child.role) || child.children.some(holdsPassages));
}

/** The ids of the runs and annotations under a tag. */
export function idsIn(child: Child): string[] {
  return isTag(child) ? child.children.flatMap(idsIn) : [child.id];
}

export function passagesOfPage(root: Tag, { number, runs, addresses }: TaggedPage): Passage[] {
  const marked = Map.groupBy(runs, ({ mark }: Run): string | undefined => mark);
  const margin = runs.reduce((widest: number, { right }: Run): number => Math.max(widest, right), 0);
  const runsIn = (child: Child): Run[] => idsIn(child).flatMap((id: string): Run[] => marked.get(id) ?? []);

  function linksIn(child: Child): WebLink[] {
    if (!isTag(child)) return [];
    if (child.role !== "Link") return child.children.flatMap(linksIn);
    const [address] = idsIn(child).flatMap((id: string): string | [] => addresses.get(id.replace(/^\D+/, "")) ?? []);
    const label = textOf(runsIn(child));
    return address && label ? [{ label, address }] : [];
  }

  function prose(tag: Tag): Passage[] {
    const own = runsIn(tag);
    const text = textOf(own);
    if (text === "") return [];
    if (tag.role === "TOCI") return [{ kind: "contents", text }];
    const last = linesOf(own).at(-1);
    const fillsLine = last !== undefined && last.left < margin / 2 && last.right > FULL_LINE * margin;
    return [{ kind: "text", text, links: linksIn(tag), styledAsHeading: /^H\d?$/.test(tag.role), fillsLine }];
  }

  function cellText(cell: Tag): string {
    const lines = passagesIn(cell).flatMap((passage: Passage): string | readonly string[] => {
      return passage.kind === "picture" ? [] : passage.kind === "row" ? passage.cells : passage.text;
    });
    return lines.join("\n");
  }

  function passagesIn(tag: Tag): Passage[] {
    if (tag.role === "Figure" || tag.role === "Formula") return [{ kind: "picture", page: number }, ...prose(tag)];
    if (tag.role === "TOCI") return prose(tag);
    if (tag.role === "TR") {
      const cells = tag.children.filter(isTag).map(cellText);
      return cells.some(Boolean) ? [{ kind: "row", cells }] : [];
    }
    // A body that holds a list or paragraphs is opened up, so that an item's first words stay with its marker.
    const children = tag.children.flatMap((child: Child): Child[] =>
      isTag(child) && child.role === "LBody" ? child.children : [child],
    );
    const passages: Passage[] = [];
    let own: Child[] = [];
    for (const child of children) {
      if (isTag(child) && holdsPassages(child)) {
        passages.push(...prose({ ...tag, children: own }), ...passagesIn(child));
        own = [];
      } else own.push(child);
    }
    return [...passages, ...prose({ ...tag, children: own })];
  }

  return passagesIn(root).map((passage: Passage, index: number): Passage => {
    if (passage.kind !== "text") return passage;
    const cells = passage.text.split("\t");
    // Some tables are only paragraphs with tab stops.
    if (cells.length > 2 && !MARKER.test(passage.text) && !/^\d/.test(passage.text)) return { kind: "row", cells };
    return { ...passage, opensPage: index === 0 };
  });
}
