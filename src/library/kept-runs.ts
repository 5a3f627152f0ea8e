/**
 * Keeps the reports of scenarios in .cache/runs/, so that a check or a build plays only the games that have changed.
 * A report is used again while the engine's code, the script, the options and each card that it looked up are the same.
 */
import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { CardSource } from "../cards/index.ts";
import type { Report } from "../scenario/report.ts";
import type { RunOptions } from "../scenario/run.ts";
import { filesIn } from "./files.ts";
import { replaceFile } from "./rewrite.ts";
import { runSource } from "./run-source.ts";

export type KeptOptions = Pick<RunOptions, "cards" | "blank" | "boards" | "renumbering">;

export interface KeptRun {
  readonly report: Report;
  /** The names that the script looked up. */
  readonly lookedUp: readonly string[];
}

export interface KeptRuns {
  run(source: string, options: KeptOptions): KeptRun;
}

interface Stored extends KeptRun {
  /** A hash of what was found under those names. */
  readonly cards: string;
}

const FOLDER = ".cache/runs";
/** The code that a run goes through. The lock file stands for the libraries. */
const ENGINE = ["src/cards", "src/core", "src/oracle", "src/scenario"];
/** A command that began before the engine was edited may still be using its folder, so each is spared for a while. */
const SPARED_MS = 10 * 60_000;

function digest(text: string | Uint8Array): string {
  return hash("sha256", text, "hex").slice(0, 24);
}

function engineVersion(root: string): string {
  const code = ENGINE.flatMap((folder) => filesIn(root, folder)).filter((file) => !file.endsWith(".test.ts"));
  const files = [...code, "package-lock.json"].filter((file) => existsSync(join(root, file)));
  return digest(files.map((file) => `${file} ${digest(readFileSync(join(root, file)))}`).join("\n"));
}

function removeEarlier(folder: string, version: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const changed = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (name !== version && Date.now() - changed > SPARED_MS)
      rmSync(join(folder, name), { recursive: true, force: true });
  }
}

const cardDigests = new WeakMap<CardSource, Map<string, string>>();

function cardsDigest(cards: CardSource, names: readonly string[]): string {
  const known = cardDigests.get(cards) ?? new Map<string, string>();
  cardDigests.set(cards, known);
  for (const name of names) if (!known.has(name)) known.set(name, digest(JSON.stringify(cards(name))));
  return digest(names.map((name) => known.get(name)).join());
}

function readStored(file: string): Stored | undefined {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    // A file that is missing or damaged is written anew.
    return undefined;
  }
}

function play(source: string, options: KeptOptions): Stored {
  const names = new Set<string>();
  const noting: CardSource = (name) => {
    names.add(name);
    return options.cards(name);
  };
  const cards = Object.assign(noting, { words: options.cards.words });
  // Practice questions are made from the reports that have boards.
  const report = runSource(source, { ...options, cards, observe: options.boards !== false });
  return { report, lookedUp: [...names], cards: cardsDigest(options.cards, [...names]) };
}

export function openKeptRuns(root: string): KeptRuns {
  const version = engineVersion(root);
  removeEarlier(join(root, FOLDER), version);
  return {
    run(source: string, options: KeptOptions): KeptRun {
      const { cards, blank = [], boards = true, renumbering = {} } = options;
      const key = digest(JSON.stringify([source, blank, boards, renumbering, cards.words]));
      const file = join(root, FOLDER, version, `${key}.json`);
      const stored = readStored(file);
      if (stored && stored.cards === cardsDigest(cards, stored.lookedUp)) return stored;
      const played = play(source, options);
      // A run that was too slow may finish on a quieter machine.
      if (played.report.problem?.kind !== "limit") replaceFile(file, JSON.stringify(played));
      return played;
    },
  };
}

const opened = new Map<string, KeptRuns>();

/** Reads the engine's code once for each process, since a process goes on running the code that it loaded. */
export function keptRuns(root: string): KeptRuns {
  const runs = opened.get(root) ?? openKeptRuns(root);
  opened.set(root, runs);
  return runs;
}
