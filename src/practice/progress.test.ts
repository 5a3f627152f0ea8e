import { readFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { nextId, withAnswer } from "./dealing.ts";
import { changeProgress, NO_PROGRESS, readProgress } from "./progress.ts";

const { key, value } = JSON.parse(readFileSync("tests/fixtures/practice-v1.json", "utf8"));

function storage(stored, setItem = (name, json) => items.set(name, json)) {
  items = new Map(stored === undefined ? [] : [[key, stored]]);
  vi.stubGlobal("localStorage", { getItem: (name) => items.get(name) ?? null, setItem });
}
let items = new Map();
const answering = (id) => (progress) => withAnswer(progress, id, true);

afterEach(() => vi.unstubAllGlobals());

it("reads progress as version 1 wrote it, and deals its missed question first", () => {
  storage(value);
  const { progress, trouble } = readProgress();
  expect([progress, trouble]).toEqual([JSON.parse(value), undefined]);
  expect(nextId(["ffffffff-0000", ...Object.keys(progress.questions)], progress, 0)).toBe("4e5f6a7b-0002");
});

it("keeps what another tab has answered meanwhile", () => {
  storage(undefined);
  const opened = readProgress();
  changeProgress(opened, answering("a-1"));
  changeProgress(opened, answering("b-1"));
  expect(Object.keys(readProgress().progress.questions)).toEqual(["a-1", "b-1"]);
});

it.each([
  ['{"version":2}', /newer version/],
  ['{"version":1,"topics":', /can't be read/],
  ["null", /can't be read/],
])("leaves %s as it is, says so, and goes on without it", (stored, message) => {
  storage(stored);
  const after = changeProgress(changeProgress(readProgress(), answering("a-1")), answering("b-1"));
  expect([items.get(key), after.progress.answered, after.trouble]).toEqual([stored, 2, expect.stringMatching(message)]);
});

it("goes on counting when storage is full", () => {
  storage(JSON.stringify(NO_PROGRESS), () => {
    throw new DOMException("full", "QuotaExceededError");
  });
  const after = changeProgress(changeProgress(readProgress(), answering("a-1")), answering("b-1"));
  expect([after.progress.answered, after.trouble]).toEqual([2, expect.stringMatching(/won't store/)]);
});
