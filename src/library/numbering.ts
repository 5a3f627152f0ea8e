/** Follows the repository's rule numbers into the synced edition, whether that is newer or older. */
import { isSection } from "../reference/fingerprint.ts";
import { type Counterpart, counterparts } from "../reference/matching.ts";
import type { Reference } from "../reference/model.ts";
import type { Renumbering } from "../scenario/renumbering.ts";
import type { Cited } from "../scenario/report.ts";
import type { Citation } from "./model.ts";
import { lockOf, type RulesLock } from "./rules-lock.ts";

/** A cited rule in the synced edition. */
export interface Whereabouts {
  /** Undefined when the edition has no such rule. */
  readonly number: string | undefined;
  /** Whether its words differ from those that the citation was checked against. */
  readonly reworded: boolean;
  /** The date of the edition that the citation was checked against, where that can be told. */
  readonly checked: string | undefined;
}

export interface Numbering {
  /** The edition whose numbers the repository uses. Undefined with neither a lock nor synced rules. */
  readonly lock: RulesLock | undefined;
  /** For a number in the code, which is always the locked edition's. */
  inCode(number: string): Whereabouts;
  /** For a number in content/. Its entry in the citations says which rule it means, even if written for another edition. */
  inContent(number: string): Whereabouts;
  /** Every difference that `inCode` finds, for the scenario runner. */
  renumbering(): Renumbering;
}

type Citations = ReadonlyMap<string, Citation>;

/** With no rules synced, each number stands for itself. */
export function openNumbering(
  stored: RulesLock | undefined,
  entries: readonly Citation[],
  reference: Reference,
): Numbering {
  const citations: Citations = new Map(entries.map((citation) => [citation.rule, citation]));
  if (!reference.edition) {
    const itself = (number: string): Whereabouts => ({ number, reworded: false, checked: stored?.effective });
    return { lock: stored, inCode: itself, inContent: itself, renumbering: () => ({}) };
  }
  const synced = lockOf(reference.edition);
  const held = (): RulesLock[] => reference.editionDates.flatMap((date) => reference.editionOf(date) ?? []).map(lockOf);
  const lock = stored ?? likeliestEdition(held(), citations) ?? synced;
  const followed = new Map<RulesLock, ReadonlyMap<string, Counterpart>>();

  function follow(from: RulesLock, number: string | undefined): Whereabouts {
    const found = followed.get(from) ?? counterparts([...from.rules.values()], [...synced.rules.values()]);
    followed.set(from, found);
    const counterpart = found.get(number ?? "");
    return { number: counterpart?.number, reworded: counterpart?.reworded ?? false, checked: from.effective };
  }

  function locate({ rule, hash }: Citation): Whereabouts {
    const says = (edition: RulesLock, number = ""): boolean => edition.rules.get(number)?.hash === hash;
    const asLocked = follow(lock, rule);
    if (says(lock, rule)) return asLocked;
    if (says(synced, asLocked.number)) return { ...asLocked, reworded: false, checked: synced.effective };

    // Look among the lock's former rules. The citation was either migrated without being read again, or still has its
    // old number.
    const former = lock.former.filter((each) => each.hash === hash);
    const was = former.findLast(({ now }) => now === rule) ?? former.findLast(({ number }) => number === rule);
    if (was) {
      const { number, reworded } = follow(lock, was.now);
      const same = says(synced, number) || (says(lock, was.now) && !reworded);
      return { number, reworded: number !== undefined && !same, checked: was.effective };
    }
    const edition = held().findLast((each) => says(each, rule));
    if (edition) return follow(edition, rule);
    for (const each of [synced, lock]) {
      const number = nearestWithHash(each, rule, hash);
      if (number) return { ...follow(each, number), checked: undefined };
    }
    // No edition has the cited words. Only a stored rules lock can say which rule the number means.
    const number = stored && asLocked.number;
    return { number, reworded: number !== undefined, checked: undefined };
  }

  function inContent(number: string): Whereabouts {
    const citation = citations.get(number);
    return citation ? locate(citation) : follow(lock, number);
  }

  // A rule that is newer than the rules lock can be found only through its citation.
  const inCode = (number: string): Whereabouts => {
    const asLocked = follow(lock, number);
    const asCited = inContent(number);
    return !stored || !lock.rules.has(number) || asCited.number === asLocked.number ? asCited : asLocked;
  };

  let renumbering: Renumbering | undefined;
  function differences(): Renumbering {
    const entries = [...new Set([...lock.rules.keys(), ...citations.keys()])].flatMap((cited): [string, Cited][] => {
      const { number, reworded } = inCode(cited);
      return number === cited && !reworded ? [] : [[cited, { rule: number, ...(reworded && { reworded }) }]];
    });
    return Object.fromEntries(entries);
  }
  return { lock, inCode, inContent, renumbering: () => (renumbering ??= differences()) };
}

/** The edition in which the most citations stand as they were cited; the newest of equals. */
function likeliestEdition(editions: readonly RulesLock[], citations: Citations): RulesLock | undefined {
  const agreeing = ({ rules }: RulesLock): number =>
    [...citations.values()].filter(({ rule, hash }) => rules.get(rule)?.hash === hash).length;
  return editions.toSorted((a, b) => agreeing(a) - agreeing(b)).at(-1);
}

/** Some texts stand under several numbers. The nearest is the likeliest. */
function nearestWithHash({ rules }: RulesLock, number: string, hash: string): string | undefined {
  const place = (rule: string): number => Number(rule.slice(0, 3)) * 1000 + (Number.parseInt(rule.slice(4), 10) || 0);
  const distance = (other: string): number => Math.abs(place(other) - place(number));
  return [...rules.values()]
    .filter((rule) => rule.hash === hash && isSection(rule) === isSection({ number }))
    .sort((a, b) => distance(a.number) - distance(b.number))[0]?.number;
}
