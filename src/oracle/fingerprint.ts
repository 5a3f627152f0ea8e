/** Short hashes of a card's printed text and of its definition. They detect changes, and protect no secret. */

import type { CardDefinition } from "../cards/index.ts";
import type { PrintedCard } from "./printed.ts";

/** FNV-1a, as seven letters and digits. The compiler also runs in the browser, whose own digests are asynchronous. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, "0");
}

/** JSON with its keys in order, and without the note of which line of Oracle text an ability came from. */
export function canonicalJson(value: object): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === "object" && part !== null && !Array.isArray(part)
      ? Object.fromEntries(
          Object.entries(part)
            .filter(([key]) => key !== "oracleLines")
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : part,
  );
}

export function definitionHash(card: CardDefinition): string {
  return shortHash(canonicalJson(card));
}

/** Covers all that the compiler reads, so it changes with errata. */
export function printedHash({ layout, faces }: PrintedCard): string {
  const printed = faces.map((face) => [
    ...[face.name, face.manaCost, face.typeLine, face.text],
    ...[face.power, face.toughness, face.loyalty, face.defense, face.colors, face.colorIndicator],
  ]);
  return shortHash(JSON.stringify([layout, printed]));
}
