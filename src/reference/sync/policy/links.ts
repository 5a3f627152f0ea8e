/** Finds the tournament documents among the links of Wizards' page, whose file names can't be predicted. */
import { POLICY_KINDS, type PolicyKind } from "../../policy/model.ts";

const NAMES: Readonly<Record<PolicyKind, RegExp>> = {
  mtr: /\bmtr\b|\btournament ?rules\b/i,
  ipg: /\bm?ipg\b|\binfraction ?procedure/i,
  jar: /\bjar\b|\bjudging ?at ?regular/i,
};
const TRANSLATED = /\b(de|es|sp|fr|it|ja|jp|ko|kr|pt|ru|zh[a-z]*|cs|ct|cn|tw)\b/i;
/** The date that counts is in the text, so a few of each are fetched and compared. */
const MOST_OF_A_KIND = 3;

/** A file's name as words: "MTG_MTR%202026Feb27.pdf" gives "MTG MTR 2026 Feb 27 pdf". */
function wordsOf(name: string): string {
  return (
    name
      .replace(/%[\da-f]{2}/gi, " ")
      .match(/[a-z]+|\d+/gi)
      ?.join(" ") ?? ""
  );
}

/** Whether a file on disk is named as Wizards names an English tournament document, or by its initials and a date. */
export function hasPolicyName(name: string): boolean {
  const words = wordsOf(name);
  return /^((mtg|magic) (mtr|ipg|jar) |(mtr|ipg|jar) (\d{4} |pdf\b|txt\b))/i.test(words) && !TRANSLATED.test(words);
}

/**
 * The addresses of each document, likeliest first: the latest year in the name, and then the page's own order.
 * The page has most of its links only in its script data. A link is known by its file's name, or else by its words.
 */
export function policyLinks(html: string, page: string): Map<PolicyKind, string[]> {
  const plain = html.replace(/\\u002f|\\\/|&#x2f;/gi, "/").replaceAll("&amp;", "&");
  const found = new Map<string, { kind: PolicyKind; year: number }>();
  const links =
    /["']((?:https?:)?[^"'<>\\:]{1,400}\.pdf(?:\?[^"'<>\\\s]*)?)\\?["'](?=(?:[^<>]{0,400}>([^<]{0,200}))?)/gi;
  for (const [, link = "", label = ""] of plain.matchAll(links)) {
    const url = link.includes("/") ? URL.parse(link.trim(), page) : null;
    const name = wordsOf(url?.pathname.split("/").at(-1) ?? "");
    const named = (words: string): PolicyKind | undefined =>
      POLICY_KINDS.find((each: PolicyKind): boolean => NAMES[each].test(words));
    const kind = named(name) ?? named(label);
    if (!url || !kind || TRANSLATED.test(name) || found.has(url.href)) continue;
    found.set(url.href, { kind, year: Number(/\b20\d\d/.exec(name)?.[0] ?? 9999) });
  }
  const latestFirst = [...found].sort(([, one], [, other]): number => other.year - one.year);
  return new Map(
    POLICY_KINDS.map((kind: PolicyKind): [PolicyKind, string[]] => [
      kind,
      latestFirst
        .flatMap(([address, link]): string | [] => (link.kind === kind ? address : []))
        .slice(0, MOST_OF_A_KIND),
    ]),
  );
}
