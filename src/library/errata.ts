/** Tells a proof that errata have overtaken from one that is false. */
import type { CardSource } from "../cards/index.ts";
import { same } from "../cards/same.ts";
import type { Reference } from "../reference/model.ts";
import type { Report } from "../scenario/report.ts";
import { type Catalog, createCatalog } from "./catalog.ts";

export interface JudgedRun {
  readonly report: Report;
  /**
   * Set when the scenario passes on the locked cards but not on today's, and the report is of the locked ones.
   * These are the cards that now read differently, or can no longer be played.
   */
  readonly errata?: readonly string[];
}

const nothing = (): undefined => undefined;
const NOTHING_SYNCED: Reference = {
  ...{ edition: undefined, editionDates: [], cards: [], rulings: new Map(), printedNames: new Map(), policy: [] },
  ...{ cardNamed: nothing, cardAt: nothing, rule: nothing, editionOf: nothing },
};

const lockedSources = new WeakMap<Catalog, CardSource>();

/** The cards as they were when the proofs were last checked. */
export function lockedCards(catalog: Catalog): CardSource {
  const source = lockedSources.get(catalog) ?? createCatalog(NOTHING_SYNCED, catalog.locked()).lookup;
  lockedSources.set(catalog, source);
  return source;
}

/** `today` is the scenario's report on the catalog's cards, and `rerun` plays it with others. */
export function judgeRun(today: Report, catalog: Catalog, rerun: (cards: CardSource) => Report): JudgedRun {
  const hasChanged = (name: string): boolean => {
    const locked = lockedCards(catalog)(name);
    const synced = catalog.lookup(name);
    return locked.kind === "found" && !(synced.kind === "found" && same(locked.card, synced.card));
  };
  if (today.status === "passed" && !today.cards.some(hasChanged)) return { report: today };
  const locked = rerun(lockedCards(catalog));
  // A claim that is false on the locked cards is false on a site that is built without the official data.
  if (today.status === "passed") return { report: locked.status === "failed" ? locked : today };
  return locked.status === "passed" ? { report: locked, errata: locked.cards.filter(hasChanged) } : { report: today };
}
