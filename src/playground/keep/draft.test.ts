import { readFileSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { readDraft, writeDraft } from "./draft.ts";

function storage(entries = []) {
  const items = new Map(entries);
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
  return items;
}

afterEach(() => vi.unstubAllGlobals());

it("keeps each playground's draft apart, until it is removed", () => {
  storage();
  writeDraft("a/b", { source: "one", step: 1 });
  writeDraft("play", { source: "two", step: 2 });
  writeDraft("play", undefined);
  expect([readDraft("a/b"), readDraft("play")]).toEqual([{ source: "one", step: 1 }, undefined]);
});

it("reads a draft as version 1 wrote it", () => {
  const { key, value, source, step } = JSON.parse(readFileSync("tests/fixtures/draft-v1.json", "utf8"));
  storage([[key, value]]);
  expect(readDraft("play")).toEqual({ source, step });
});

it.each(["{", "7", '{"version":2,"source":"x","step":0}', '{"version":1}'])("ignores but keeps %s", (value) => {
  const items = storage([["judgecall:draft:play", value]]);
  expect(readDraft("play")).toBeUndefined();
  expect([...items.values()]).toEqual([value]);
});

it("says when storage is off", () => {
  vi.stubGlobal("localStorage", undefined);
  expect(writeDraft("play", { source: "x", step: 0 })).toBe(false);
});
