/** Queries about tournament policy: a section by its number, and what to say when a document isn't synced. */
import { POLICY_KINDS, POLICY_TITLES, type PolicyKind } from "../../reference/policy/model.ts";
import type { Named } from "./names.ts";
import type { Index } from "./open-index.ts";

export interface CitedPolicy {
  /** The section, then those under it. */
  readonly found: readonly Named[];
  /** Whether the first is the very section that was asked for. */
  readonly isExact: boolean;
  readonly notes: readonly string[];
}

const NUMBER = String.raw`(\d\d?(?:[., ]\d\d?)?|app(?:endix|\.)? ?[a-z])`;
const INITIALS_FIRST = new RegExp(String.raw`^(mtr|ipg|jar)[\s,:]*(?:(?:section|rule|§|#)\s*)?${NUMBER}\.?$`);
const NUMBER_FIRST = new RegExp(`^(?:section )?${NUMBER}(?: of| in)?(?: the)? (mtr|ipg|jar)$`);

/** Words that only a document could answer. "Jar" is also a word in cards' names. */
const SUBJECTS: Readonly<Record<PolicyKind, RegExp>> = {
  mtr: /\b(mtr|tournament (rules|policy|shortcuts?)|tie ?breakers?|intentional draws?|out.of.order sequenc\w+|prox(y|ies)|deck ?checks?|rules enforcement)\b/i,
  ipg: /\b(ipg|infractions?|penalt(y|ies)|missed triggers?|slow play|(game|match) loss|disqualif\w+|tardiness|outside assistance|marked cards|hidden card error|game rule violation|looking at extra cards|failure to maintain|deck(list)? problem|unsporting|stalling|insufficient shuffling)\b/i,
  jar: /\bJAR\b|^[Jj]ar\b(?! of)|\b[Jj]udging at [Rr]egular|\b[Rr]egular (REL|rel)\b/,
};

function notSynced(kind: PolicyKind): string {
  return `“${POLICY_TITLES[kind]}” isn’t synced to this copy of the site, so it wasn’t searched.`;
}

/** A sentence for each document that the site lacks and the query is about. With `all`, for each that it lacks. */
export function unsyncedNotes(text: string, all: boolean, { policy }: Index): string[] {
  return POLICY_KINDS.filter(
    (kind: PolicyKind): boolean => !policy.includes(kind) && (all || SUBJECTS[kind].test(text)),
  ).map(notSynced);
}

/** For a query such as "IPG 2.1". A bare "2.1" gives that section of each document that has one. */
export async function citedPolicy(text: string, { names, policy }: Index): Promise<CitedPolicy | undefined> {
  const typed = text.toLowerCase();
  if (/^\d\d?\.\d\d?$/.test(typed)) {
    const each = await Promise.all(
      policy.map((kind: PolicyKind): Promise<Named[]> => names.policy(`${kind} ${typed}`)),
    );
    return each.flat().length > 0 ? { found: each.flat(), isExact: false, notes: [] } : undefined;
  }
  const [initials, written] =
    INITIALS_FIRST.exec(typed)?.slice(1) ?? NUMBER_FIRST.exec(typed)?.slice(1).reverse() ?? [];
  const kind = POLICY_KINDS.find((each: PolicyKind): boolean => each === initials);
  if (!kind || !written) return undefined;
  const number = written.startsWith("app") ? `appendix ${written.at(-1)}` : written.replace(/[, ]/, ".");
  const section = await names.policy(`${kind} ${number}`);
  if (section.length > 0) return { found: section, isExact: true, notes: [] };
  const found = [...(await names.policy(`${kind} ${number.split(".")[0]}`)), ...(await names.policy(kind))];
  const missing = `The ${kind.toUpperCase()} has no ${/^\d/.test(number) ? `section ${number}` : "such appendix"}.`;
  return { found, isExact: false, notes: [policy.includes(kind) ? missing : notSynced(kind)] };
}
