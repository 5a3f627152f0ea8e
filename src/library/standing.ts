/** Whether the synced data is still what a page was checked against. */
import { loadReference } from "../reference/load.ts";
import { loadNumbering } from "./load.ts";
import type { Page } from "./model.ts";
import type { Whereabouts } from "./numbering.ts";
import { runProof } from "./proofs.ts";

export interface ChangedRule extends Whereabouts {
  /** The number that the page gives. */
  readonly cited: string;
}

export interface Standing {
  /** False when errata or newer rules may have overturned the page. It is then no proof of any ruling. */
  readonly holds: boolean;
  /** Whether one of its scenarios passes only with the cards as they are locked. */
  readonly overtaken: boolean;
  /** The cards of those scenarios that now read differently, or that the engine can no longer play. */
  readonly cards: readonly string[];
  /** The rules that it cites and that the synced edition words differently or lacks. */
  readonly rules: readonly ChangedRule[];
  /** The ids of the rulings that it proves and that have been reworded or withdrawn. */
  readonly rulings: readonly string[];
}

const standings = new WeakMap<Page, Standing>();

export function standingOf(page: Page): Standing {
  const standing = standings.get(page) ?? workOutStanding(page);
  standings.set(page, standing);
  return standing;
}

function workOutStanding(page: Page): Standing {
  const { editionDates, rulings } = loadReference();
  const errata = page.scenarios.map((id) => runProof(id).errata).filter((cards) => cards !== undefined);
  const rules = page.cites
    .map((cited) => ({ cited, ...loadNumbering().inContent(cited) }))
    .filter(({ number, reworded }) => reworded || number === undefined);
  // An edition that is older than the one that a page was checked against can't have overturned it.
  const isNewer = ({ checked = "" }: ChangedRule): boolean => checked <= (editionDates.at(-1) ?? "");
  return {
    holds: errata.length === 0 && !rules.some(isNewer),
    overtaken: errata.length > 0,
    cards: [...new Set(errata.flat())],
    rules,
    rulings: page.proves.map((tie) => tie.ruling).filter((id) => rulings.size > 0 && !rulings.has(id)),
  };
}
