import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { readDraft } from "./draft.ts";
import { draftKeeper } from "./keeper.ts";

function storage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  };
}

const saved = (source, step = 0) => ({ source, step });

/** A browser tab. Calling it loads or reloads the page. */
function tab() {
  const own = storage();
  const within = (act) => {
    vi.stubGlobal("sessionStorage", own);
    return act();
  };
  return () => {
    const keeper = within(() => draftKeeper("play", saved("original")));
    return { ...keeper, keep: (...kept) => within(() => keeper.keep(...kept)) };
  };
}

beforeEach(() => vi.stubGlobal("localStorage", storage()));
afterEach(() => vi.unstubAllGlobals());

it("leaves a newer draft alone however often an older tab steps", () => {
  tab()().keep(saved("old"), []);
  const older = tab()();
  tab()().keep(saved("new"), []);
  for (const step of [1, 2]) older.keep(saved("old", step), []);
  expect(readDraft("play")).toEqual(saved("new"));
});

it("hands over the draft that a change in an older tab displaces", () => {
  const older = tab()();
  tab()().keep(saved("new"), []);
  expect(older.keep(saved("other"), []).displaced).toEqual(saved("new"));
});

it("remembers what can be undone over a reload, the tab's own version included", () => {
  const load = tab();
  load().keep(saved("mine"), [saved("original")]);
  tab()().keep(saved("theirs"), []);
  expect(load()).toMatchObject({ current: saved("theirs"), undoable: [saved("original"), saved("mine")] });
});
