/** Reads the official files and replaces the synced data with them: all of them, or on any failure none. */
import { DataError } from "../data-error.ts";
import { rulesOf } from "../edition.ts";
import type { Edition } from "../model.ts";
import { type CardsHeader, readCardsHeader, readStoredCards, readStoredEdition, storedEditionDates } from "../store.ts";
import { readCardFile } from "./card-file.ts";
import { lockFolder } from "./folder-lock.ts";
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
}

/** Of what was imported (the newest edition, if several) or, for a part that wasn't, of what the folder holds. */
export interface Counts {
  readonly rules: number;
  readonly glossary: number;
  readonly cards: number;
  readonly rulings: number;
}

/** Is told each step, and anything that the person should know. */
export type Say = (line: string) => void;

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}

/** Earlier data that is damaged must not stop the sync that replaces it. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof DataError) return undefined;
    throw error;
  }
}

async function readCards({ cards, rulings }: Sources, folder: string, say: Say): Promise<JoinedCards> {
  if (cards) say(`Reading cards from ${cards.place}`);
  const drafts = cards ? await readCardFile(cards.path, cards.place) : readStoredCards(folder).cards;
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
  return joined;
}

/** One sync's work on the data folder. */
interface Job {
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
    // An edition that is only added to the history takes nothing's place, and old ones are rightly smaller.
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
  staging.addCards(joined);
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
  return {
    rules: edition ? rulesOf(edition).length : 0,
    glossary: edition?.glossary.length ?? 0,
    cards: header?.cards ?? 0,
    rulings: header?.rulings ?? 0,
  };
}
