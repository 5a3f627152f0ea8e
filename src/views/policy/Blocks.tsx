/** The paragraphs, lists and tables of a tournament document, drawn from plain data. */
import type { ComponentChild, JSX } from "preact";
import { Ref, words } from "../Words.tsx";

/** `previewed` marks a rule or a card, which a tap shows in place. */
export interface PolicyLink {
  readonly label: string;
  readonly address: string | undefined;
  readonly previewed?: boolean;
}
export type PolicyWords = readonly (string | PolicyLink)[];

export type ShownBlock =
  | { readonly kind: "heading"; readonly text: string; readonly anchor: string }
  | { readonly kind: "paragraph"; readonly text: PolicyWords }
  /** `marker` is the first item's: "•", a letter or a number. */
  | { readonly kind: "list"; readonly marker: string; readonly items: readonly PolicyWords[]; readonly brief: boolean }
  /** The first `headRows` rows name the columns. A row of one cell spans the table. */
  | { readonly kind: "table"; readonly rows: readonly (readonly PolicyWords[])[]; readonly headRows: number }
  | { readonly kind: "picture"; readonly original: PolicyLink };

const LABEL = /^(?:Upgrade|Downgrade|Note|Examples?):/;

function drawn(part: string | PolicyLink, index: number): ComponentChild {
  if (typeof part !== "string") return part.previewed ? <Ref {...part} /> : <a href={part.address}>{part.label}</a>;
  const label = index === 0 ? LABEL.exec(part)?.[0] : undefined;
  return label ? [<b>{label}</b>, words(part.slice(label.length))] : words(part);
}

export function Passage({ text }: { text: PolicyWords }): JSX.Element {
  return <p>{text.map(drawn)}</p>;
}

function List({ marker, items, brief }: ShownBlock & { kind: "list" }): JSX.Element {
  const drawnItems = items.map((item: PolicyWords): JSX.Element => <li>{item.map(drawn)}</li>);
  if (marker === "•") return <ul class={brief ? "brief" : undefined}>{drawnItems}</ul>;
  const type = /\d/.test(marker) ? "1" : /[A-Z]/.test(marker) ? "A" : "a";
  const start = type === "1" ? Number(marker) : Number.parseInt(marker, 36) - 9;
  return (
    <ol type={type} start={start}>
      {drawnItems}
    </ol>
  );
}

function Table({ rows, headRows }: ShownBlock & { kind: "table" }): JSX.Element {
  const columns = Math.max(...rows.map((row: readonly PolicyWords[]): number => row.length));
  const drawnRows = rows.map(
    (row: readonly PolicyWords[], index: number): JSX.Element => (
      <tr>
        {row.map((cell: PolicyWords): JSX.Element => {
          if (row.length === 1) return <th colSpan={columns}>{cell.map(drawn)}</th>;
          return index < headRows && cell.length > 0 ? (
            <th scope="col">{cell.map(drawn)}</th>
          ) : (
            <td>{cell.map(drawn)}</td>
          );
        })}
      </tr>
    ),
  );
  return (
    <table class="ledger">
      {headRows > 0 && <thead>{drawnRows.slice(0, headRows)}</thead>}
      <tbody>{drawnRows.slice(headRows)}</tbody>
    </table>
  );
}

/** `under` is the level of the section that it is in. */
export function Block({ block, under }: { block: ShownBlock; under: 1 | 2 }): JSX.Element {
  switch (block.kind) {
    case "heading":
      return under === 1 ? <h3 id={block.anchor}>{block.text}</h3> : <h4 id={block.anchor}>{block.text}</h4>;
    case "paragraph":
      return <Passage text={block.text} />;
    case "list":
      return <List {...block} />;
    case "table":
      return <Table {...block} />;
    case "picture":
      return (
        <p class="picture">
          A diagram or formula belongs here. See it in <a href={block.original.address}>{block.original.label}</a>.
        </p>
      );
  }
}
