import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { close } from "pagefind";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { synced } from "../../../tests/fixtures/search-content.ts";
import { serveIndex } from "../../../tests/fixtures/served-index.ts";
import { guidePdf } from "../../../tests/support/invented-policy.ts";
import { PRINTED_NAMES_PATH } from "../../cards/printed-names.ts";
import { printedNameFiles } from "../../reference/printed-name-files.ts";
import { readPolicyFile } from "../../reference/sync/policy/file.ts";
import { buildIndex, writeIndex } from "../indexing/build-index.ts";
import { openSearch, type Search } from "./engine.ts";

const folder = mkdtempSync(join(tmpdir(), "judgecall-search-"));
const site = join(folder, "site");
const files = await serveIndex(site);
let search: Search;

// Of the documents, only the Infraction Procedure Guide is synced.
beforeAll(async () => {
  const path = join(folder, "guide.pdf");
  writeFileSync(path, guidePdf());
  const { document } = await readPolicyFile({ path, place: path }, () => {});
  const content = synced();
  const names = Object.entries({ de: "Teekessel", fr: "Bouilloire à thé", ja: "薬缶", it: "Kettla" });
  const printedNames = new Map([["kettle", names.map(([language, name]) => ({ language, name }))]]);
  const reference = { ...content.reference, policy: [document], printedNames };
  const library = { ...content.library, nicknames: new Map([["pepper", ["Sneezy"]]]) };
  writeIndex(await buildIndex({ ...content, reference, library }, join(folder, "cache")), site);
  mkdirSync(join(site, PRINTED_NAMES_PATH), { recursive: true });
  for (const [name, make] of printedNameFiles(reference)) writeFileSync(join(site, PRINTED_NAMES_PATH, name), make());
  await close();
  search = await openSearch(files);
}, 60_000);
afterEach(() => vi.restoreAllMocks());
afterAll(async () => {
  await files.close();
  rmSync(folder, { recursive: true });
});

const ask = (query, options = {}) => search({ query, limit: 10, ...options });
const urls = async (query, options = {}) => (await ask(query, options)).results.map(({ url }) => url);

test("an English query downloads no printed names", async () => {
  const fetched = vi.spyOn(globalThis, "fetch");
  for (const query of ["kettle", "zorgs aet", "zorgs aether vta", "ladle overfl", "does the vat overflow?"])
    await ask(query);
  expect(fetched.mock.calls.filter(([url]) => String(url).includes(PRINTED_NAMES_PATH))).toEqual([]);
  await ask("Teekessel");
  expect(fetched.mock.calls.filter(([url]) => String(url).includes(PRINTED_NAMES_PATH))).toHaveLength(1);
});

test.each([
  ["IPG 1.2", "/policy/ipg/#1.2"],
  ["ipg1.1", "/policy/ipg/#1.1"],
  ["section 1.2 of the IPG", "/policy/ipg/#1.2"],
  ["IPG appendix A", "/policy/ipg/#appendix-a"],
  ["1.2", "/policy/ipg/#1.2"],
  ["ipg", "/policy/ipg/"],
  ["wild winks", "/policy/ipg/#1.1"],
  ["what is the penalty for loud sighing?", "/policy/ipg/#1.2"],
  ["lamp breaks", "/policy/ipg/#1.1"],
  ["sneezy", "/cards/salt-pepper/"],
  ["TEEKESSEL", "/cards/kettle/"],
  ["bouilloire a the", "/cards/kettle/"],
  ["bouillo", "/cards/kettle/"],
  ["薬缶", "/cards/kettle/"],
])("%s gives %s first", async (query, url) => expect((await urls(query))[0]).toBe(url));

test("a slip in English is still put right when the printed names can't be had", async () => {
  const real = globalThis.fetch;
  vi.spyOn(globalThis, "fetch").mockImplementation(async (url, options) =>
    String(url).includes(PRINTED_NAMES_PATH) ? new Response("", { status: 503 }) : real(url, options),
  );
  expect(await urls("wobbel")).toContain("/cards/wobble/");
  await expect(ask("鍋")).rejects.toThrow(/503/);
});

test("a printed name is said to be one", async () => {
  expect((await ask("teekessel")).notes).toEqual(["“Teekessel” is the German name of Kettle."]);
});

test("a chapter comes with its sections, and a section that doesn't exist isn't passed off as another", async () => {
  expect(await urls("IPG 1")).toEqual(["/policy/ipg/#1", "/policy/ipg/#1.1", "/policy/ipg/#1.2"]);
  expect((await ask("IPG 1.1")).rule).toBe("/policy/ipg/#1.1");
  expect(await ask("IPG 1.9")).toMatchObject({ rule: undefined, notes: ["The IPG has no section 1.9."] });
});

test("the filter keeps only policy", async () => {
  expect(await urls("ladle lamp", { group: "policy" })).toEqual(["/policy/ipg/#1.1"]);
});

test("a query for a document that isn't synced says so, and gives no card", async () => {
  const notes = [expect.stringMatching(/Magic Tournament Rules.* isn’t synced/)];
  expect(await ask("MTR 4.2")).toMatchObject({ results: [{ url: "/policy/mtr/" }], rule: undefined, notes });
  expect((await ask("tiebreakers")).notes).toEqual(notes);
  expect((await ask("kettle")).notes).toEqual([]);
});
