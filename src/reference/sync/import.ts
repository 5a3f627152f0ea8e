/** Reads the official files and replaces the synced data with them: all of them, or on any failure none. */
import { DataError } from "../data-error.ts";
import { rulesOf } from "../edition.ts";
import type { Edition } from "../model.ts";
import { readCardsHeader, readStoredCards, readStoredEdition, storedEditionDates } from "../store.ts";
import { readCardFile } from "./card-file.ts";
import { readRulesFile } from "./rules-file.ts";
import { type JoinedCards, RulingJoiner } from "./rulings.ts";
import { Staging } from "./staging.ts";
import type { SourceFile } from "./text-file.ts";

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

/** For figures that only inform: earlier data that is damaged must not stop the sync that replaces it. */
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

async function stage(sources: Sources, folder: string, staging: Staging, say: Say): Promise<Edition | undefined> {
  let newest: Edition | undefined;
  for (const { path, place } of sources.rules) {
    say(`Reading rules from ${place}`);
    const edition = await readRulesFile(path, place);
    staging.addEdition(edition);
    if (!newest || edition.effective >= newest.effective) newest = edition;
  }
  if (sources.cards || sources.rulings) {
    const joined = await readCards(sources, folder, say);
    const before = ifReadable((): ReturnType<typeof readCardsHeader> => readCardsHeader(folder));
    if (before && (joined.cards.length < before.cards * 0.9 || joined.joined < before.rulings * 0.9)) {
      const earlier = `${counted(before.cards, "card")} and ${counted(before.rulings, "ruling")}`;
      say(`This is much less than the ${earlier} that it replaces. Check that the files are complete.`);
    }
    staging.addCards(joined);
  }
  return newest;
}

/** `gather` finds the files, and may download them into the scratch folder that it is given. */
export async function importData(
  folder: string,
  gather: (scratch: string) => Promise<Sources>,
  say: Say,
): Promise<Counts> {
  const staging = new Staging(folder);
  let imported: Edition | undefined;
  try {
    imported = await stage(await gather(staging.scratch), folder, staging, say);
    staging.commit();
  } finally {
    staging.discard();
  }
  const current = storedEditionDates(folder).at(-1);
  if (imported && imported.effective !== current) {
    say(`The edition of ${imported.effective} is kept as history; that of ${current} stays current.`);
  } else if (imported) say(`The current rules are effective as of ${current}.`);
  const edition = imported ?? (current ? ifReadable((): Edition => readStoredEdition(folder, current)) : undefined);
  const header = ifReadable((): ReturnType<typeof readCardsHeader> => readCardsHeader(folder));
  return {
    rules: edition ? rulesOf(edition).length : 0,
    glossary: edition?.glossary.length ?? 0,
    cards: header?.cards ?? 0,
    rulings: header?.rulings ?? 0,
  };
}
