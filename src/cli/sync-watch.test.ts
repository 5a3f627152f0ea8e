import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith, writeFiles } from "../check/testing/sample-project.ts";
import { afterEachSync, POLL_MS } from "./sync-watch.ts";

test("a first sync is noticed once, when it has finished writing", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const folder = join(folderWith({}), "data");
  const changed = vi.fn();
  onTestFinished(afterEachSync(folder, changed));

  writeFiles(folder, { ".staging/cards.jsonl": "" });
  vi.advanceTimersByTime(3 * POLL_MS);
  for (const file of ["cards.jsonl", "rules/2030-01-01.json"]) {
    writeFiles(folder, { [file]: "" });
    vi.advanceTimersByTime(POLL_MS);
  }
  expect(changed).not.toHaveBeenCalled();
  vi.advanceTimersByTime(5 * POLL_MS);
  expect(changed).toHaveBeenCalledTimes(1);
});
