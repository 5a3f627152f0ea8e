/** Says what Wizards has done to a cited rule since its gloss was written. */
import type { Finding } from "../library/finding.ts";
import type { Whereabouts } from "../library/numbering.ts";

export type Trouble = Pick<Finding, "message" | "fix" | "upstream">;

/** Undefined when the synced edition says what was cited, under the same number. */
export function explainDrift(rule: string, now: Whereabouts, effective: string): Trouble | undefined {
  const { number, reworded, checked } = now;
  const edition = `the edition of ${effective}`;
  const upstream = checked !== undefined;
  if (number === undefined) {
    const unless = upstream ? "" : " (or reworded: sync the earlier edition to find out)";
    return {
      message: `Rule ${rule} was withdrawn in ${edition}${unless}.`,
      fix: `Cite the rule that now covers the case: \`npm run cite -- --migrate ${rule}=NEW\` rewrites every mention.`,
      upstream,
    };
  }
  if (number !== rule) {
    return {
      message: `Rule ${rule} was renumbered ${number}${reworded ? " and reworded" : ""} in ${edition}.`,
      fix: "Run `npm run cite -- --migrate`, which renumbers the whole repository.",
      upstream,
    };
  }
  if (!reworded) return undefined;
  return {
    message: `Rule ${rule} was reworded in ${edition}.`,
    fix: `Read it, see that what cites it is still right, then run \`npm run cite -- ${rule} "GLOSS"\`.`,
    upstream,
  };
}
