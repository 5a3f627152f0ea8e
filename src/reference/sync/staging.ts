/** New data is written beside the old, and takes its place only when all of it is on disk. */
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { DataError, explained } from "../data-error.ts";
import type { Edition } from "../model.ts";
import type { PolicyDocument } from "../policy/model.ts";
import {
  CARDS_FILE,
  type CardsHeader,
  FORMAT,
  NAMES_FILE,
  type NamesHeader,
  policyFile,
  RULES_FOLDER,
  type StoredNames,
} from "../store.ts";
import type { JoinedCards } from "./rulings.ts";

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Differs after the cards file has been replaced. */
export function cardsVersion(folder: string): string {
  const stats = statSync(join(folder, CARDS_FILE), { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.mtimeMs}`;
}

export class Staging {
  readonly #folder: string;
  readonly #files = new Set<string>();
  /** For downloads too. It is inside the data folder, since a rename can't cross disks. */
  readonly scratch: string;

  /** Also clears away what a killed sync left behind. */
  constructor(folder: string) {
    this.#folder = folder;
    try {
      mkdirSync(folder, { recursive: true });
      for (const name of readdirSync(folder)) {
        const pid = /^\.staging-(\d+)-\w+$/.exec(name)?.[1];
        if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { recursive: true, force: true });
      }
      this.scratch = mkdtempSync(join(folder, `.staging-${process.pid}-`));
    } catch (error) {
      throw explained(error, folder);
    }
  }

  addEdition(edition: Edition): void {
    this.#write(join(RULES_FOLDER, `${edition.effective}.json`), [[{ format: FORMAT, edition }]]);
  }

  addCards({ cards, rulings, joined }: JoinedCards, dated: string | undefined): void {
    const header: CardsHeader = {
      format: FORMAT,
      cards: cards.length,
      rulings: joined,
      distinctRulings: rulings.length,
      dated,
    };
    this.#write(CARDS_FILE, [[header], cards, rulings]);
  }

  addNames(cards: readonly StoredNames[], names: number): void {
    const header: NamesHeader = { format: FORMAT, cards: cards.length, names };
    this.#write(NAMES_FILE, [[header], cards]);
  }

  addPolicy(document: PolicyDocument, pdf: Buffer | undefined): void {
    const file = policyFile(document.kind, document.effective);
    this.#write(file, [[{ format: FORMAT, document }], pdf ? [pdf.toString("base64")] : []]);
  }

  /** `basis` is the version of the cards file that the new data was built on and compared with. */
  commit(basis: string): void {
    if (cardsVersion(this.#folder) !== basis) {
      throw new DataError(this.#folder, "Another sync changed the cards meanwhile.", "Run this one again.");
    }
    try {
      for (const file of this.#files) mkdirSync(dirname(join(this.#folder, file)), { recursive: true });
      for (const file of this.#files) renameSync(join(this.scratch, file), join(this.#folder, file));
    } catch (error) {
      throw explained(error, this.#folder);
    }
  }

  discard(): void {
    rmSync(this.scratch, { recursive: true, force: true });
  }

  #write(file: string, groups: readonly (readonly unknown[])[]): void {
    const path = join(this.scratch, file);
    let handle: number | undefined;
    try {
      mkdirSync(dirname(path), { recursive: true });
      handle = openSync(path, "w");
      for (const records of groups) {
        for (let start = 0; start < records.length; start += 50) {
          const lines = records.slice(start, start + 50).map((record: unknown): string => JSON.stringify(record));
          writeFileSync(handle, `${lines.join("\n")}\n`);
        }
      }
      fsyncSync(handle);
    } catch (error) {
      throw explained(error, this.#folder);
    } finally {
      if (handle !== undefined) closeSync(handle);
    }
    this.#files.add(file);
  }
}
