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
import { type Trial, trialOf } from "./trials.ts";

export type KeptOptions = Pick<RunOptions, "cards" | "blank" | "boards" | "renumbering">;

export interface KeptRun {
  readonly report: Report;
  /** The names that the script looked up. */
  readonly lookedUp: readonly string[];
}

export interface KeptRuns {
  run(source: string, options: KeptOptions): KeptRun;
  /** How a game that takes its card as a parameter goes with each of these cards. All of a game's trials share a file. */
  tryCards(source: string, names: readonly string[], cards: CardSource): ReadonlyMap<string, Trial>;
}

interface Lookups extends Pick<KeptRun, "lookedUp"> {
  /** A hash of what was found under those names. */
  readonly cards: string;
}

type Stored = KeptRun & Lookups;
type StoredTrials = [name: string, { readonly trial: Trial } & Lookups][];

const FOLDER = ".cache/runs";
/** The code that a run goes through. The lock file stands for the libraries. */
const ENGINE = ["src/cards", "src/core", "src/oracle", "src/scenario", "src/staging"];
/** The code that turns a run into what is stored. */
const KEEPING = ["failures", "kept-runs", "run-source", "trials"].map((name) => `src/library/${name}.ts`);
/** A command that began before the engine was edited may still be using its folder, so each is spared for a while. */
const SPARED_MS = 10 * 60_000;

function digest(text: string | Uint8Array): string {
  return hash("sha256", text, "hex").slice(0, 24);
}

function engineVersion(root: string): string {
  const code = ENGINE.flatMap((folder) => filesIn(root, folder)).filter((file) => !file.endsWith(".test.ts"));
  const files = [...code, ...KEEPING, "package-lock.json"].filter((file) => existsSync(join(root, file)));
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

function readStored<Content>(file: string): Content | undefined {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch {
    // A file that is missing or damaged is written anew.
    return undefined;
  }
}

/** What `play` gives, with the cards that it looked up. */
function noting<Result>(cards: CardSource, play: (cards: CardSource) => Result): Result & Lookups {
  const names = new Set<string>();
  const lookUp: CardSource = (name) => {
    names.add(name);
    return cards(name);
  };
  const result = play(Object.assign(lookUp, { words: cards.words }));
  return { ...result, lookedUp: [...names], cards: cardsDigest(cards, [...names]) };
}

function tryCards(file: string, source: string, names: readonly string[], cards: CardSource): Map<string, Trial> {
  const stored = new Map(readStored<StoredTrials>(file));
  const stale = names.filter((name) => {
    const known = stored.get(name);
    return !known || known.cards !== cardsDigest(cards, known.lookedUp);
  });
  for (const name of stale)
    stored.set(
      name,
      noting(cards, (noted) => ({ trial: trialOf(source, name, noted) })),
    );
  if (stale.length > 0) replaceFile(file, JSON.stringify([...stored]));
  return new Map(names.map((name) => [name, stored.get(name)?.trial ?? { is: "unfit" }]));
}

export function openKeptRuns(root: string): KeptRuns {
  const version = engineVersion(root);
  removeEarlier(join(root, FOLDER), version);
  return {
    run(source: string, options: KeptOptions): KeptRun {
      const { cards, blank = [], boards = true, renumbering = {} } = options;
      const key = digest(JSON.stringify([source, blank, boards, renumbering, cards.words]));
      const file = join(root, FOLDER, version, `${key}.json`);
      const stored = readStored<Stored>(file);
      if (stored && stored.cards === cardsDigest(cards, stored.lookedUp)) return stored;
      // Practice questions are made from the reports that have boards.
      const played = noting(cards, (noted) => ({
        report: runSource(source, { ...options, cards: noted, observe: boards }),
      }));
      // A run that was too slow may finish on a quieter machine.
      if (played.report.problem?.kind !== "limit") replaceFile(file, JSON.stringify(played));
      return played;
    },
    tryCards(source: string, names: readonly string[], cards: CardSource): ReadonlyMap<string, Trial> {
      const file = join(root, FOLDER, version, `${digest(JSON.stringify([source, cards.words]))}.json`);
      return tryCards(file, source, names, cards);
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
