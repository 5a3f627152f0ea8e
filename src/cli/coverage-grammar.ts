/** The coverage command's reports on the grammar itself. */
import { compileCard, type PrintedCard } from "../oracle/compile.ts";
import { phraseUsage, placeOf, secondReadings } from "../oracle/reports/readings.ts";
import { settlementOf } from "../oracle/reports/settled.ts";
import { differenceInEnglish } from "./coverage-diff.ts";
import { count } from "./terminal.ts";

const FEW = 2;
const EXAMPLES = 3;

export function formatUsage(cards: readonly PrintedCard[]): string {
  const usage = phraseUsage(cards);
  const rows = usage.map(([phrase, names]) => {
    const few = names.size > 0 && names.size <= FEW ? `  (${[...names].join("; ")})` : "";
    return `${String(names.size).padStart(6)}  ${placeOf(phrase).padEnd(50)} ${phrase.pattern}${few}`;
  });
  const serving = (size: number): number => usage.filter(([, names]) => names.size === size).length;
  const totals = `Of ${count(usage.length, "phrase")}, ${serving(0)} serve no card, ${serving(1)} one and ${serving(2)} two.`;
  return [` Cards  ${"Place in src/oracle".padEnd(50)} Phrase`, ...rows, "", totals].join("\n");
}

/** A settled fork shows its reason and a few lines. One that isn't shows every line, with both readings. */
export function formatAmbiguities(cards: readonly PrintedCard[]): string {
  const found = cards.flatMap((printed) => secondReadings(printed).map((second) => ({ printed, ...second })));
  const forks = [...Map.groupBy(found, ({ fork }) => fork)].sort(([, a], [, b]) => b.length - a.length);
  const sections = forks.map(([fork, members]) => {
    const reason = settlementOf(fork);
    const lines = [...new Map(members.map((member) => [member.line, member])).values()];
    const shown = lines.slice(0, reason ? EXAMPLES : undefined).flatMap(({ printed, line, card }) => {
      const first = compileCard(printed);
      const readings = reason || !first.ok ? [] : differenceInEnglish(first.card, card, ["First", "Second"]);
      return [`  ${printed.name}: ${line}`, ...readings];
    });
    return [
      `${fork}: ${count(lines.length, "line")}`,
      reason ? `  Settled: ${reason}` : "  NOT SETTLED",
      ...shown,
      "",
    ].join("\n");
  });
  const open = forks.filter(([fork]) => !settlementOf(fork)).length;
  const lines = new Set(found.map(({ line }) => line)).size;
  return [
    ...sections,
    `Lines with a second reading: ${lines}, at ${count(forks.length, "fork")}. Not settled: ${open}.`,
  ].join("\n");
}
