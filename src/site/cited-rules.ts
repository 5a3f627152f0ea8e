/** The project's own citations, under the numbers that their rules have in the synced edition. */
import { loadNumbering } from "../library/load.ts";
import { linkCitations, type Segment } from "../reference/cross-links.ts";
import { ruleHref } from "./rulebook.ts";

export interface CitedRule {
  /** In the synced edition, or as it was cited if that edition lacks the rule. */
  readonly number: string;
  readonly address: string | undefined;
  /** What a reader must be told about it, to follow the number. Empty if nothing. */
  readonly remark: string;
}

/** For a number that is written in content/. */
export function citedRule(cited: string): CitedRule {
  const { number, reworded } = loadNumbering().inContent(cited);
  if (number === undefined) return { number: cited, address: undefined, remark: " [not in this edition]" };
  return { number, address: ruleHref(number), remark: reworded ? " [reworded]" : "" };
}

/** A sentence from content/, such as the note on an outdated ruling, cut at the rules that it names. */
export function citingSegments(text: string): Segment[] {
  return linkCitations(text, (cited: string): string | undefined => loadNumbering().inContent(cited).number);
}

/** A link that a page writes by hand. One to a rule or a section follows it, or else opens the rules' contents. */
export function citedAddress(address: string): string {
  const [, section, rule] = /^\/rules\/(\d{3})\/?(?:#(\d{3}\.\w+))?$/.exec(address) ?? [];
  if (section === undefined) return address;
  const { number } = loadNumbering().inContent(rule ?? section);
  return number === undefined ? "/rules/" : `/rules/${number.slice(0, 3)}/${rule ? `#${number}` : ""}`;
}
