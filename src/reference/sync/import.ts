/** Reads the official files and replaces the synced data with them: all of them, or on any failure none. */
import { DataError, ifReadable } from "../data-error.ts";
import { rulesOf } from "../edition.ts";
import type { Edition } from "../model.ts";
import { POLICY_KINDS, type PolicyKind } from "../policy/model.ts";
import {
  type CardsHeader,
  type NamesHeader,
  readCardsHeader,
  readNamesHeader,
  readStoredCards,
  readStoredEdition,
  type StoredNames,
  storedEditionDates,
  storedPolicyDates,
} from "../store.ts";
import { readDatedCards } from "./card-file.ts";
import { lockFolder } from "./folder-lock.ts";
import { readNamesFile } from "./names-file.ts";
import { type PolicySource, stagePolicy } from "./policy/stage.ts";
import { readRulesFile } from "./rules-file.ts";
import { type JoinedCards, RulingJoiner } from "./rulings.ts";
import { checkAmounts, checkEdition, type Objection } from "./shrinkage.ts";
import type { SourceFile } from "./source-file.ts";
import { cardsVersion, Staging } from "./staging.ts";

/** What to import. A part that is left out stays as it was. */
export interface Sources {
  readonly rules: readonly SourceFile[];
  readonly cards?: SourceFile;
  readonly rulings?: SourceFile;
  /** Scryfall's file of every printing, for the printed names. */
  readonly names?: SourceFile;
  readonly policy?: readonly PolicySource[];
}

/** Of what was imported (the newest edition, if several) or, for a part that wasn't, of what the folder holds. */
export interface Counts {
  readonly rules: number;
  readonly glossary: number;
  readonly cards: number;
  readonly rulings: number;
  /** How many printed names the folder holds, if it holds any. */
  readonly names?: number;
  /** The date of each current tournament document, if the folder holds any. */
  readonly policy?: Readonly<Partial<Record<PolicyKind, string>>>;
}

/** Is told each step, and anything that the person should know. */
export type Say = (line: string) => void;

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}

async function readCards(
  { cards, rulings }: Sources,
  folder: string,
  say: Say,
): Promise<JoinedCards & Pick<CardsHeader, "dated">> {
  if (cards) say(`Reading cards from ${cards.place}`);
  const { cards: drafts, dated } = cards
    ? await readDatedCards(cards)
    : { cards: readStoredCards(folder).cards, dated: readCardsHeader(folder)?.dated };
  if (rulings && drafts.length === 0) {
    throw new DataError(
      rulings.place,
      "There are no cards for these rulings.",
      "Put Scryfall's Oracle Cards file beside it.",
    );
  }
  const joiner = new RulingJoiner(drafts);
  if (rulings) {
    say(`Reading rulings from ${rulings.place}`);
    await joiner.addFile(rulings);
  } else {
    say("There is no rulings file, so the cards keep the rulings synced earlier, if any.");
    joiner.addStored(readStoredCards(folder));
  }
  const joined = joiner.finish();
  if (joined.orphans > 0) say(`Left out ${counted(joined.orphans, "ruling")} with no card in the card file.`);
  if (joined.blanks > 0) say(`Pages won't show ${counted(joined.blanks, "ruling")} with no text.`);
  return { ...joined, dated };
}

/** One sync's work on the data folder. */
export interface Job {
  readonly folder: string;
  readonly staging: Staging;
  readonly say: Say;
  readonly object: Objection;
}

/** Returns the newest of the editions. Each is compared with the one that it would replace or supersede. */
async function stageRules(files: readonly SourceFile[], job: Job): Promise<Edition | undefined> {
  const { folder, staging, say, object } = job;
  const stored = storedEditionDates(folder);
  const staged = new Map<string, Edition>();
  let newest: Edition | undefined;
  for (const { path, place } of files) {
    say(`Reading rules from ${place}`);
    const edition = await readRulesFile(path, place, object);
    const dates = [...stored, ...staged.keys()].sort();
    const current = dates.at(-1) ?? "";
    const supersedes = edition.effective > current;
    // An older edition isn't compared with the current one: it replaces nothing, and old editions are rightly smaller.
    const rival = supersedes ? current : edition.effective;
    const before = dates.includes(rival)
      ? (staged.get(rival) ?? ifReadable((): Edition => readStoredEdition(folder, rival)))
      : undefined;
    if (before) checkEdition(before, edition, place, object);
    staging.addEdition(edition);
    staged.set(edition.effective, edition);
    if (!newest || edition.effective >= newest.effective) newest = edition;
  }
  return newest;
}

async function stageCards(sources: Sources, { folder, staging, say, object }: Job): Promise<void> {
  const cardsFrom = sources.cards ?? sources.rulings;
  if (!cardsFrom) return;
  const joined = await readCards(sources, folder, say);
  const before = ifReadable((): CardsHeader | undefined => readCardsHeader(folder));
  if (before) {
    checkAmounts({ of: "cards", before: before.cards, after: joined.cards.length }, cardsFrom.place, object);
    const { place } = sources.rulings ?? cardsFrom;
    checkAmounts({ of: "rulings", before: before.rulings, after: joined.joined }, place, object);
  }
  staging.addCards(joined, joined.dated);
}

async function stageNames(file: SourceFile | undefined, { folder, staging, say, object }: Job): Promise<void> {
  if (!file) return;
  say(`Reading printed names from ${file.place}`);
  const cards = await readNamesFile(file);
  const after = cards.reduce((sum: number, { names }: StoredNames): number => sum + names.length, 0);
  const before = ifReadable((): NamesHeader | undefined => readNamesHeader(folder))?.names ?? 0;
  checkAmounts({ of: "printed names", before, after }, file.place, object);
  staging.addNames(cards, after);
}

export interface ImportOptions {
  /** Takes data that is much smaller than what it replaces, and rules that are misnumbered. */
  readonly force?: boolean;
}

/** `gather` finds the files, and may download them into the scratch folder that it is given. */
export async function importData(
  folder: string,
  gather: (scratch: string) => Promise<Sources>,
  say: Say,
  { force = false }: ImportOptions = {},
): Promise<Counts> {
  function object(error: DataError): void {
    if (!force) throw error;
    say(`${error.problem} Going on, as --force asks.`);
  }
  const staging = new Staging(folder);
  let unlock: (() => Promise<void>) | undefined;
  try {
    const sources = await gather(staging.scratch);
    unlock = await lockFolder(folder, say);
    const basis = cardsVersion(folder);
    const job = { folder, staging, say, object };
    const imported = await stageRules(sources.rules, job);
    await stageCards(sources, job);
    await stageNames(sources.names, job);
    await stagePolicy(sources.policy ?? [], job);
    staging.commit(basis);
    return summary(folder, imported, say);
  } finally {
    staging.discard();
    await unlock?.();
  }
}

function summary(folder: string, imported: Edition | undefined, say: Say): Counts {
  const current = storedEditionDates(folder).at(-1);
  if (imported && imported.effective !== current) {
    say(`The edition of ${imported.effective} is kept as history; that of ${current} stays current.`);
  } else if (imported) say(`The current rules are effective as of ${current}.`);
  const edition = imported ?? (current ? ifReadable((): Edition => readStoredEdition(folder, current)) : undefined);
  const header = ifReadable((): CardsHeader | undefined => readCardsHeader(folder));
  const names = ifReadable((): NamesHeader | undefined => readNamesHeader(folder))?.names;
  const policy = POLICY_KINDS.flatMap((kind: PolicyKind): [PolicyKind, string][] =>
    storedPolicyDates(folder, kind)
      .map((effective: string): [PolicyKind, string] => [kind, effective])
      .slice(-1),
  );
  return {
    rules: edition ? rulesOf(edition).length : 0,
    glossary: edition?.glossary.length ?? 0,
    cards: header?.cards ?? 0,
    rulings: header?.rulings ?? 0,
    ...(names !== undefined && { names }),
    ...(policy.length > 0 && { policy: Object.fromEntries(policy) }),
  };
}
