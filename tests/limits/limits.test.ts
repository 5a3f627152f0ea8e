import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { TRIALS } from "./trials.ts";

const HEAP_MB = 256;
let outcomes: Map<string, string>;
let crash: string;

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), "judgecall-limits-"));
  const args = [`--max-old-space-size=${HEAP_MB}`, "tests/limits/attempt.ts", folder];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", timeout: 100_000 });
  rmSync(folder, { recursive: true });
  outcomes = new Map(stdout.match(/.+/g)?.map((line) => JSON.parse(line)));
  crash = stderr;
}, 120_000);

it.each(TRIALS)(`within ${HEAP_MB} MB, %s`, (name, _attempt, outcome) => {
  expect(outcomes.get(name), crash).toMatch(outcome);
});
