import { expect, test } from "vitest";
import { folderWith } from "../check/testing/sample-project.ts";
import { openReference } from "../reference/load.ts";
import { formatLock, parseLock, readLock } from "./card-lock.ts";
import { createCatalog } from "./catalog.ts";

const FIXTURE = "tests/fixtures/lock-v1";

test("a lock is written as version 2, in order of name, and read back the same", () => {
  const cards = readLock(FIXTURE);
  const text = formatLock(cards.toReversed());
  expect(text).toMatch(/^\{"version":2,/);
  expect(parseLock(text)).toEqual(cards);
});

test("without official data, cards come from the lock, by any spelling or face", () => {
  const { lookup, playable } = createCatalog(openReference(folderWith({})), readLock(FIXTURE));
  expect(lookup("MILLER’S OX")).toMatchObject({ kind: "found", card: { faces: [{ toughness: 4 }] } });
  expect(lookup("dusk ferry")).toMatchObject({ kind: "found", card: { layout: "modal" } });
  expect(lookup("Miller's Fox")).toEqual({ kind: "unknown", suggestions: ["Miller's Ox"], onlyLocked: true });
  expect(playable()).toHaveLength(9);
});

test("a later version and a damaged file are refused", () => {
  expect(() => parseLock('{"version":3}')).toThrow("has version 3");
  for (const text of ["", "null", '{"version":1,"cards":[{"name":"Ox"}]}']) {
    expect(() => parseLock(text)).toThrow("npm run lock");
  }
});
