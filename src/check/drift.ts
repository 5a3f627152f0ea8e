/** Works out what Wizards has done to a cited rule since its gloss was written. */
import { citableTexts, citationHash } from "../library/citations.ts";
import type { Citation } from "../library/model.ts";
import { compareEditions } from "../reference/history.ts";
import type { Edition, Reference } from "../reference/model.ts";

export type Drift =
  | { readonly kind: "renumbered"; readonly to: string; readonly reworded: boolean }
  /** `sure` is false when the cited text is in no synced edition, so another rule may have taken the number. */
  | { readonly kind: "reworded"; readonly sure: boolean }
  | { readonly kind: "withdrawn"; readonly sure: boolean };

const hashed = new WeakMap<Edition, ReadonlyMap<string, string>>();

function hashesOf(edition: Edition): ReadonlyMap<string, string> {
  const hashes =
    hashed.get(edition) ?? new Map([...citableTexts(edition)].map(([number, text]) => [number, citationHash(text)]));
  hashed.set(edition, hashes);
  return hashes;
}

/** Undefined when the newest edition says what was cited, under the same number. */
export function driftOf({ rule, hash }: Citation, reference: Reference): Drift | undefined {
  const { edition } = reference;
  if (!edition || hashesOf(edition).get(rule) === hash) return undefined;

  const cited = reference.editionDates
    .flatMap((date) => reference.editionOf(date) ?? [])
    .findLast((earlier) => hashesOf(earlier).get(rule) === hash);
  const change = cited && compareEditions(cited, edition).rules.find(({ before }) => before?.number === rule);
  if (change) {
    const { after } = change;
    if (!after) return { kind: "withdrawn", sure: true };
    if (after.number === rule) return { kind: "reworded", sure: true };
    return { kind: "renumbered", to: after.number, reworded: citationHash(after.text) !== hash };
  }

  // Some texts stand under several numbers. The nearest is the likeliest.
  const [to] = [...hashesOf(edition)]
    .flatMap(([number, other]) => (other === hash && number.includes(".") === rule.includes(".") ? [number] : []))
    .sort((a, b) => distance(rule, a) - distance(rule, b));
  if (to) return { kind: "renumbered", to, reworded: false };
  return { kind: hashesOf(edition).has(rule) ? "reworded" : "withdrawn", sure: false };
}

function distance(a: string, b: string): number {
  const place = (rule: string): number => Number(rule.slice(0, 3)) * 1000 + (Number.parseInt(rule.slice(4), 10) || 0);
  return Math.abs(place(a) - place(b));
}

export function explainDrift(rule: string, drift: Drift, effective: string): { message: string; fix: string } {
  const edition = `the edition of ${effective}`;
  const unless = (otherwise: string): string => ` (or ${otherwise}: sync the earlier edition to find out)`;
  switch (drift.kind) {
    case "renumbered":
      return {
        message: `Rule ${rule} was renumbered ${drift.to}${drift.reworded ? " and reworded" : ""} in ${edition}.`,
        fix: `Cite ${drift.to} in its place, run \`npm run cite -- ${drift.to} "GLOSS"\`, and delete the old entry.`,
      };
    case "reworded":
      return {
        message: `Rule ${rule} was reworded in ${edition}${drift.sure ? "" : unless("withdrawn or moved, and its number reused")}.`,
        fix: `Read it, see that what cites it is still right, then run \`npm run cite -- ${rule} "GLOSS"\`.`,
      };
    case "withdrawn":
      return {
        message: `Rule ${rule} was withdrawn in ${edition}${drift.sure ? "" : unless("both moved and reworded")}.`,
        fix: "Cite the rule that now covers the case, and delete the old entry.",
      };
  }
}
