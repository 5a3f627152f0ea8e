/** Takes the time and memory of a program and all that it starts. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import type { Cost } from "./table.ts";

export const SCRATCH = resolve(".cache/bench");

/** Removes what one command leaves to speed up the next, in the project at this root. */
export function clearCaches(root: string = "."): void {
  const own = existsSync(resolve(root, ".cache")) ? readdirSync(resolve(root, ".cache")) : [];
  const caches = own.filter((name) => name !== "bench" && name !== "node").map((name) => `.cache/${name}`);
  for (const folder of [...caches, "node_modules/.astro", "node_modules/.vite"]) {
    rmSync(resolve(root, folder), { recursive: true, force: true });
  }
}

export async function measure(words: readonly string[], env: NodeJS.ProcessEnv = {}, cwd = "."): Promise<Cost> {
  const started = performance.now();
  const child = spawn(process.execPath, words, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "inherit"],
  });
  let bytes = 0;
  const sampler = setInterval(async () => {
    const now = await residentBytes(child.pid);
    bytes = Math.max(bytes, now);
  }, 250);
  const [code] = await once(child, "exit");
  clearInterval(sampler);
  if (code !== 0) throw new Error(`node ${words.join(" ")} failed.`);
  return { seconds: (performance.now() - started) / 1000, bytes };
}

async function residentBytes(root: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pid=,ppid=,rss="]);
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const total = (pid: number | undefined): number =>
    rows.reduce((sum, [own, parent, size = 0]) => sum + (own === pid ? size : parent === pid ? total(own) : 0), 0);
  return total(root) * 1024;
}

/** `npm run build`, from cold. */
export function measureBuild(data: string, out: string, root: string = "."): Promise<Cost> {
  clearCaches(root);
  rmSync(out, { recursive: true, force: true });
  return measure(["src/cli/build.ts"], { JUDGECALL_DATA: data, JUDGECALL_OUT: out, JUDGECALL_BASE: "/" }, root);
}

export function seconds(value: number): string {
  return `${value.toFixed(1)} s`;
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6).toLocaleString("en-US")} MB`;
}
