import { expect, test } from "vitest";
import { folderWith } from "../check/testing/sample-project.ts";
import { openReference } from "../reference/load.ts";
import { formatLock, LOCK_FILE, parseLock, readLock } from "./card-lock.ts";
import { createCatalog } from "./catalog.ts";
import { readText } from "./files.ts";

const FIXTURE = "tests/fixtures/lock-v1";

test("a version 1 lock is read, and written back the same", () => {
  const cards = readLock(FIXTURE);
  expect(cards.map(({ name }) => name)).toEqual(["Dawn Ferry // Dusk Ferry", "Miller's Ox"]);
  expect(formatLock(cards.toReversed())).toBe(readText(`${FIXTURE}/${LOCK_FILE}`));
});

test("without official data, cards come from the lock, by any spelling or face", () => {
  const { lookup, playable } = createCatalog(openReference(folderWith({})), readLock(FIXTURE));
  expect(lookup("MILLER’S OX")).toMatchObject({ kind: "found", card: { faces: [{ toughness: 4 }] } });
  expect(lookup("dusk ferry")).toMatchObject({ kind: "found", card: { layout: "modal" } });
  expect(lookup("Miller's Fox")).toEqual({ kind: "unknown", suggestions: ["Miller's Ox"] });
  expect(playable()).toHaveLength(2);
});

test("a later version and a damaged file are refused", () => {
  expect(() => parseLock('{"version":2}')).toThrow("has version 2");
  for (const text of ["", "null", '{"version":1,"cards":[{"name":"Ox"}]}']) {
    expect(() => parseLock(text)).toThrow("npm run lock");
  }
});
