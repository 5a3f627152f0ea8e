/** A copy of the first release, for benchmarks that are measured beside it. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { SCRATCH } from "./measure.ts";

export const RELEASE = "5acbdfd";

/** Its folder. It shares this project's dependencies. */
export function releaseFolder(): string {
  const folder = join(SCRATCH, RELEASE);
  if (existsSync(join(folder, "node_modules"))) return folder;
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync("git", ["archive", RELEASE], { maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-x", "-C", folder], { input: archive });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}
