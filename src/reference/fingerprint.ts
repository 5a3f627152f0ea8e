/** Fingerprints of the rules: enough to recognize a rule in another edition, and too little to read it. */
import { hash } from "node:crypto";
import { isHeading, sectionsOf } from "./edition.ts";
import type { Edition } from "./model.ts";
import { foldText } from "./ruling-id.ts";

/** Of a rule's text, or of a section's title. The rules lock stores these, so every release must make them alike. */
export interface Fingerprint {
  readonly number: string;
  /** A hash of the title of the rule's keyword, or else of its section. A section has its chapter's number. */
  readonly heading: string;
  /** A hash of the text without its cross-references. */
  readonly wording: string;
  /** A short hash of each distinct word, sorted. */
  readonly words: readonly string[];
}

export const WORD_HASH_LENGTH = 3;

const CROSS_REFERENCE =
  /\b\d{3}\.\d+[a-z]*(?:[–-](?:[a-z]{1,2}|\d+)\b)?|\b\d{3}\b(?<=\b(?:rules?|[Ss]ee|and) (?:\d{3}, )*\d{3})/g;

/** The text with every cross-reference blanked, since those change whenever another rule moves. */
export function withoutReferences(text: string): string {
  return foldText(text).replace(CROSS_REFERENCE, "#");
}

export function isSection({ number }: { readonly number: string }): boolean {
  return !number.includes(".");
}

const wordHashes = new Map<string, string>();

function wordHash(word: string): string {
  const hashed = wordHashes.get(word) ?? hash("sha256", word, "base64url").slice(0, WORD_HASH_LENGTH);
  wordHashes.set(word, hashed);
  return hashed;
}

type Reading = Pick<Fingerprint, "wording" | "words">;

/** By a rule's text, which most editions share. */
const readings = new Map<string, Reading>();

function readingOf(text: string): Reading {
  const known = readings.get(text);
  if (known) return known;
  const blanked = withoutReferences(text);
  const words = new Set(
    blanked
      .toLowerCase()
      .match(/[\p{L}\p{N}']+/gu)
      ?.map(wordHash),
  );
  const reading = { wording: hash("sha256", blanked, "base64url").slice(0, 7), words: [...words].sort() };
  readings.set(text, reading);
  return reading;
}

const printed = new WeakMap<Edition, readonly Fingerprint[]>();

/** Each section and then its rules, in the order printed. */
export function fingerprintsOf(edition: Edition): readonly Fingerprint[] {
  const known = printed.get(edition);
  if (known) return known;
  const prints: Fingerprint[] = [];
  for (const section of sectionsOf(edition)) {
    prints.push({ number: section.number, heading: section.number.charAt(0), ...readingOf(section.title) });
    let title = section.title;
    for (const rule of section.rules) {
      if (/\d$/.test(rule.number)) title = isHeading(rule) ? rule.text : section.title;
      prints.push({ number: rule.number, heading: readingOf(title).wording, ...readingOf(rule.text) });
    }
  }
  printed.set(edition, prints);
  return prints;
}
