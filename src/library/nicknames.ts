/** What players call cards, as contributors list it in content/nicknames.yml. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { foldName } from "../cards/names.ts";
import { readText } from "./files.ts";
import type { Finding } from "./finding.ts";
import { sentence } from "./frontmatter.ts";
import { readYaml, type YamlPath } from "./yaml-source.ts";

export const NICKNAMES_FILE = "content/nicknames.yml";

/** By the name of the card or of one of its faces, folded. */
export type Nicknames = ReadonlyMap<string, readonly string[]>;

/** The file, with the lines that its parts stand on, for reporting problems. */
export interface NicknameSource {
  /** By the name as it is written. */
  readonly written: ReadonlyMap<string, readonly string[]>;
  readonly nicknames: Nicknames;
  readonly findings: readonly Finding[];
  lineOf(path: YamlPath): number;
}

const schema = z.strictObject({
  format: z.literal("1", 'This version of Judgecall reads "format: 1". Write that, or update Judgecall.'),
  // The brackets around the list may be left out.
  cards: z.record(
    z.string(),
    z.preprocess((value) => (typeof value === "string" ? value.split(",") : value), z.array(sentence)),
  ),
});

export function readNicknames(root: string): NicknameSource {
  const path = join(root, NICKNAMES_FILE);
  if (!existsSync(path)) return { written: new Map(), nicknames: new Map(), findings: [], lineOf: (): number => 1 };
  const place = { file: NICKNAMES_FILE, linesBefore: 0, keys: Object.keys(schema.shape) };
  const { value, findings, lineOf } = readYaml(readText(path), schema, place);
  const written = new Map(Object.entries(value?.cards ?? {}));
  const nicknames = new Map<string, readonly string[]>();
  for (const [name, listed] of written)
    nicknames.set(foldName(name), [...(nicknames.get(foldName(name)) ?? []), ...listed]);
  return { written, nicknames, findings, lineOf };
}

interface Named {
  readonly name: string;
}

export function nicknamesOf(card: Named & { readonly faces: readonly Named[] }, nicknames: Nicknames): string[] {
  const names = card.faces.length > 1 ? [card, ...card.faces] : [card];
  return names.flatMap(({ name }: Named): readonly string[] => nicknames.get(foldName(name)) ?? []);
}
