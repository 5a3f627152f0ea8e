/** How much of each section the engine carries out, by the sections of the synced edition. */
import { RULE_SUPPORT, type SectionSupport } from "../core/support.ts";
import { loadNumbering } from "../library/load.ts";
import type { RuleSection } from "../reference/model.ts";
import { renumberText } from "../scenario/renumbering.ts";
import { rulebook, ruleHref } from "./rulebook.ts";

export interface SupportRow extends Omit<SectionSupport, "section"> {
  /** Undefined for a section that the synced edition lacks. */
  readonly section: string | undefined;
  readonly address: string | undefined;
}

/** In the edition's order. A section that the engine has never heard of is not implemented. */
export function sectionSupport(): SupportRow[] {
  const { inCode, renumbering } = loadNumbering();
  const { effective, sections } = rulebook();
  const known = RULE_SUPPORT.map((row: SectionSupport): SupportRow => {
    const section = inCode(row.section).number;
    const note = renumberText(row.note, renumbering());
    return { ...row, section, note, address: section && ruleHref(section) };
  });
  if (effective === undefined) return known;
  const synced = [...sections.values()].map(({ number, title }: RuleSection): SupportRow => {
    const note = "The rules that the engine follows have no such section.";
    const unknown = { section: number, support: "none", note, address: ruleHref(number) } as const;
    return { ...(known.find(({ section }: SupportRow): boolean => section === number) ?? unknown), title };
  });
  return [...synced, ...known.filter(({ section }: SupportRow): boolean => section === undefined)];
}
