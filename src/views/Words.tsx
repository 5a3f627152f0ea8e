/** Text from the data or from an author, always drawn as text. */
import type { ComponentChild, JSX } from "preact";
import { type Cost, type SymbolSegment, splitCosts, type TextSegment } from "../markup/symbols.ts";

/** Words that lead to a rule or a card. With no address, as for a rule that the site lacks, they are plain text. */
export interface Link {
  readonly label: string;
  readonly address?: string | undefined;
  /** It leads to another site, so it has no preview. */
  readonly external?: true;
}

/** A stretch of official text, cut where it names a rule or a card. */
export type LinkedText = readonly (string | Link)[];

function drawn(part: TextSegment | SymbolSegment | Cost): ComponentChild {
  if (part.kind === "text") return part.text;
  if (part.kind === "cost") return <span class="nobr">{part.parts.map(drawn)}</span>;
  return (
    <abbr class={part.className} title={part.label}>
      {part.text}
    </abbr>
  );
}

/** Plain text with its symbols drawn. Most text has none, and is given back as it is. */
export function words(text: string): ComponentChild {
  return text.includes("{") ? splitCosts(text).map(drawn) : text;
}

/** The class "ref" gives a link its preview. */
export function Ref({ label, address, external }: Link): JSX.Element | string {
  return address ? (
    <a class={external ? "web" : "ref"} href={address}>
      {label}
    </a>
  ) : (
    label
  );
}

export function linkedWords(text: LinkedText): ComponentChild {
  return text.map(
    (part: string | Link): ComponentChild => (typeof part === "string" ? words(part) : <Ref {...part} />),
  );
}

export function Paragraph({ text }: { text: LinkedText }): JSX.Element {
  return <p>{linkedWords(text)}</p>;
}
