/** The compiler as it was when the card hashes were last committed, to say how it read a card that has changed. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { describe } from "../cards/describe/index.ts";
import { HASHES_FILE } from "../library/card-hashes.ts";
import type { compileCard } from "../oracle/compile.ts";

/** Definitions are worded by the vocabulary of their own day, which may have had other terms. */
export interface Compiler {
  readonly compileCard: typeof compileCard;
  readonly describe: typeof describe;
}

/** Undefined where Git or the history is missing, as in a downloaded archive. */
export async function earlierCompiler(): Promise<Compiler | undefined> {
  const folder = mkdtempSync(join(tmpdir(), "judgecall-compiler-"));
  const env = { ...process.env, GIT_INDEX_FILE: join(folder, "index") };
  const git = (...words: string[]): string => execFileSync("git", words, { env, encoding: "utf8", stdio: "pipe" });
  try {
    const commit = git("log", "-1", "--format=%H", "--", HASHES_FILE).trim();
    git("--work-tree", folder, "restore", "--source", commit, "--", "src/cards", "src/oracle");
    writeFileSync(join(folder, "package.json"), '{"type":"module"}');
    const url = (file: string): string => pathToFileURL(join(folder, "src", file)).href;
    return { ...(await import(url("oracle/compile.ts"))), ...(await import(url("cards/describe/index.ts"))) };
  } catch {
    return undefined;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
