/** What is true now in place of each outdated ruling, as things to find. */
import { OUTDATED_URL, type OutdatedRuling, type RulesChange, renumberedMark } from "../../library/outdated.ts";
import { correctionContext } from "../answer.ts";
import type { Content } from "./reference-sources.ts";
import type { Source } from "./source.ts";

export interface Correction {
  readonly source: Source;
  /** The ids of the rulings that it corrects. */
  readonly rulings: readonly string[];
}

function correctionOf({ title }: RulesChange, marks: readonly OutdatedRuling[]): Correction | [] {
  const [first] = marks;
  if (!first) return [];
  const cards = [...new Set(marks.flatMap(({ card }: OutdatedRuling): string | [] => card ?? []))];
  const url = `${OUTDATED_URL}#r-${first.ruling}`;
  return {
    source: {
      entry: {
        kind: "correction",
        title,
        url,
        context: correctionContext(cards[0]),
        text: first.note,
        rule: first.rule,
      },
      tier: 2,
      heading: [title, ...cards].join(" "),
      id: url,
    },
    rulings: marks.map(({ ruling }: OutdatedRuling): string => ruling),
  };
}

/** Rulings with the same rule and note share one correction, so that a search doesn't list it many times. */
export function corrections({ library, numbering }: Content): Correction[] {
  return library.outdated.changes.flatMap((change: RulesChange): Correction[] => {
    const current = change.rulings.map((mark: OutdatedRuling): OutdatedRuling => renumberedMark(mark, numbering));
    const alike = Map.groupBy(current, ({ rule, note }: OutdatedRuling): string => `${rule} ${note}`);
    return [...alike.values()].flatMap((marks: OutdatedRuling[]): Correction | [] => correctionOf(change, marks));
  });
}
