/**
 * What a pack holds once it is decompressed: a line of JSON that describes its entries, then their bytes in order.
 * Their keys are in the index alone.
 */
import type { Dossier } from "../ask/dossiers/dossier.ts";
import type { CardSetting } from "../views/card-page/document.tsx";

/** "gzip" is a file of gzipped blocks, kept inflated so that they compress together. A "card" is a page's props. */
export type EntryKind = "file" | "gzip" | "card";

export interface Part {
  /** Where the part begins in the file as it is deployed. */
  readonly start: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface Entry {
  readonly kind: EntryKind;
  /** One, unless the file has several gzipped blocks. */
  readonly parts: readonly Part[];
}

export interface CopyIndex {
  /** By a pack's path, the keys of its entries in order, with a line break before and after each. */
  readonly keys: Readonly<Record<string, string>>;
  readonly cardSetting: CardSetting;
}

/** What a card's dossier has that its page's props lack. */
export interface DossierRest extends Pick<Dossier, "keywords" | "pages"> {
  /** The key of the card's page. */
  readonly path: string;
}

/** Every other key is a path in the site. */
export function dossierKey(name: string): string {
  return `?${name}`;
}

type PartHeader = readonly [start: number, length: number];
type EntryHeader = readonly [kind: EntryKind, ...parts: PartHeader[]];

export function jsonEntry(kind: EntryKind, json: string): Entry {
  return { kind, parts: [{ start: 0, bytes: new TextEncoder().encode(json) }] };
}

export function jsonIn<Value>(entry: Entry): Value {
  return JSON.parse(new TextDecoder().decode(entry.parts[0]?.bytes));
}

/** The pieces to be joined and compressed. */
export function joinEntries(entries: readonly Entry[]): Uint8Array[] {
  const headers = entries.map(
    ({ kind, parts }: Entry): EntryHeader => [
      kind,
      ...parts.map(({ start, bytes }: Part): PartHeader => [start, bytes.length]),
    ],
  );
  const contents = entries.flatMap(({ parts }: Entry): Uint8Array[] =>
    parts.map(({ bytes }: Part): Uint8Array => bytes),
  );
  return [new TextEncoder().encode(`${JSON.stringify(headers)}\n`), ...contents];
}

export function splitEntries(pack: Uint8Array<ArrayBuffer>): Entry[] {
  let end = pack.indexOf("\n".charCodeAt(0)) + 1;
  const headers: readonly EntryHeader[] = JSON.parse(new TextDecoder().decode(pack.subarray(0, end)));
  const nextPart = ([start, length]: PartHeader): Part => {
    end += length;
    return { start, bytes: pack.subarray(end - length, end) };
  };
  return headers.map(([kind, ...parts]: EntryHeader): Entry => ({ kind, parts: parts.map(nextPart) }));
}
