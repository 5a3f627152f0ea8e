import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { close } from "pagefind";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { synced, unsynced } from "../../../tests/fixtures/search-content.ts";
import { serveIndex } from "../../../tests/fixtures/served-index.ts";
import { buildIndex, writeIndex } from "../indexing/build-index.ts";
import { openSearch, type Search } from "./engine.ts";

const folder = mkdtempSync(join(tmpdir(), "judgecall-search-"));
const files = await serveIndex(join(folder, "synced"));
const bareFiles = await serveIndex(join(folder, "unsynced"));
let search: Search;

beforeAll(async () => {
  writeIndex(await buildIndex(synced(), join(folder, "cache")), join(folder, "synced"));
  writeIndex(await buildIndex(unsynced(), join(folder, "cache")), join(folder, "unsynced"));
  await close();
  search = await openSearch(files);
});
afterEach(() => vi.restoreAllMocks());
afterAll(async () => {
  await Promise.all([files.close(), bareFiles.close()]);
  rmSync(folder, { recursive: true });
});

const ask = (query, options = {}) => search({ query, limit: 10, ...options });
const urls = async (query, options = {}) => (await ask(query, options)).results.map(({ url }) => url);

test.each([
  ["Zörg's Æther Vat", "/cards/zorgs-aether-vat/"],
  ["ZORGS AETHER VAT", "/cards/zorgs-aether-vat/"],
  ["zorg’s aether vat", "/cards/zorgs-aether-vat/"],
  ["Xorg's Aether Vat", "/cards/zorgs-aether-vat/"],
  ["zorgs aet", "/cards/zorgs-aether-vat/"],
  ["ketlte", "/cards/kettle/"],
  ["pepper", "/cards/salt-pepper/"],
  ["lava pot", "/cards/lava-pot/"],
  ["lava, pot", "/cards/lava-pot-2/"],
  ["___", "/cards/blank/"],
  ["shake table", "/cards/wobble/"],
  ["+1/+1", "/cards/zorgs-aether-vat/"],
  ["-1/-1", "/cards/kettle/"],
  ["{T}", "/cards/zorgs-aether-vat/"],
  ["{q}", "/cards/kettle/#r-markup"],
  ["fizzles", "/cards/wobble/#r-illegal"],
  ["What is wobble?", "/glossary/#wobble"],
  ["mop", "/rulings/kitchen/vat/"],
  ["pans", "/rulings/kitchen/"],
])("%s gives %s first", async (query, url) => expect((await urls(query))[0]).toBe(url));

test("a card comes before the keyword of the same name, and both before the cards that have it", async () => {
  expect(await urls("wobble", { limit: 4 })).toEqual([
    "/cards/wobble/",
    "/glossary/#wobble",
    "/keywords/wobble/",
    "/rules/702/#702.19",
  ]);
});

test("a rule's number gives it and its subrules, not the rules whose numbers start alike", async () => {
  expect(await urls("CR 702.19")).toEqual(["/rules/702/#702.19", "/rules/702/#702.19a", "/rules/702/#702.19b"]);
  expect((await ask("rule 702")).rule).toBe("/rules/702/");
});

test("a rule that doesn't exist is not passed off as its neighbour", async () => {
  expect(await ask("702.19z")).toMatchObject({ rule: undefined, notes: [expect.stringContaining("no rule 702.19z")] });
});

test("a shared ruling appears once, on the card that the query names", async () => {
  expect((await ask("spring marches")).results).toMatchObject([{ kind: "ruling", otherCards: 39 }]);
  expect((await urls("Tin Soldier Hz spring marches"))[0]).toBe("/cards/tin-soldier-hz/#r-shared");
});

test("a proof comes before the rulings that match as well, and a proved ruling before an unproved one", async () => {
  expect(await urls("overflows ladle countered", { limit: 3 })).toEqual([
    "/rulings/kitchen/vat/",
    "/cards/zorgs-aether-vat/#r-proved",
    "/cards/kettle/#r-unproved",
  ]);
});

test("filters keep one kind, or what has a playground", async () => {
  expect(await urls("ladle", { playground: true })).toEqual([
    "/rulings/kitchen/vat/",
    "/cards/zorgs-aether-vat/#r-proved",
  ]);
  expect((await urls("ladle", { group: "cards" })).sort()).toEqual(["/cards/salt-pepper/", "/cards/zorgs-aether-vat/"]);
});

test("a phrase must stand word for word", async () => {
  expect(await urls('"countered is the ladle"')).toEqual(["/cards/lava-pot/#r-order"]);
  expect(await urls('"countered by the ladle"')).toEqual([]);
});

test("two keywords find the rules in which they meet, though neither names the other", async () => {
  expect((await urls("does sting work with wobble?", { limit: 2 })).sort()).toEqual([
    "/rules/702/#702.19a",
    "/rules/702/#702.20a",
  ]);
});

test("an unknown word is passed over and a misspelled one corrected, and the reader is told", async () => {
  const answer = await ask("will my kettle overflow on Thursdays with a laddle?");
  expect(answer.results[0].url).toBe("/cards/kettle/#r-unproved");
  expect(answer.notes).toEqual(["Read “laddle” as “ladle”.", "Nothing mentions “Thursdays”."]);
});

test("a longer list starts with the shorter one", async () => {
  const [short, long] = [await ask("soldier"), await ask("soldier", { limit: 100 })];
  expect([short.more, long.more, long.results.length]).toEqual([true, false, 41]);
  expect(long.results.slice(0, 10)).toEqual(short.results);
});

test("with no official data, the lock and the glosses are searched", async () => {
  const bare = await openSearch(bareFiles);
  const first = async (query) => (await bare({ query, limit: 1 })).results[0]?.url;
  expect(await Promise.all(["kettle", "teapot", "sauce", "702.19a", "rule 702", "ladle countered"].map(first))).toEqual(
    [
      "/cards/kettle/",
      "/cards/kettle/",
      "/rules/702/#702.19a",
      "/rules/702/#702.19a",
      "/rules/702/",
      "/rulings/kitchen/vat/",
    ],
  );
});

test("any mutation of a query gives an answer", async () => {
  const valid = fc.constantFrom("Zörg's Æther Vat", '"the ladle"', "CR 702.19b", "{T}: +1/+1", "does sting fizzle?");
  const odd = fc.constantFrom(
    '"',
    "{",
    "}",
    "\0",
    "\ud800",
    "\u0301",
    "ø",
    "ð",
    " __proto__ ",
    " constructor ",
    "9".repeat(400),
  );
  const edits = fc.array(fc.tuple(fc.nat(30), fc.nat(3), fc.oneof(odd, valid, fc.string({ unit: "binary" }))), {
    maxLength: 6,
  });
  await fc.assert(
    fc.asyncProperty(valid, edits, async (start, changes) => {
      const query = changes.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), start);
      const found = await urls(query);
      expect(new Set(found).size).toBe(found.length);
      expect(found.length).toBeLessThanOrEqual(10);
    }),
    { seed: 8, numRuns: 500 },
  );
});

/** Has the server answer differently for the files whose addresses match. */
function serving(part: RegExp, answer: (whole: ArrayBuffer) => Response) {
  const original = fetch;
  vi.spyOn(console, "error").mockImplementation(() => {});
  vi.spyOn(globalThis, "fetch").mockImplementation(async (url, options) =>
    part.test(String(url)) ? answer(await (await original(url)).arrayBuffer()) : original(url, options),
  );
}

describe.each([/manifest/, /\.pf_index/, /names-/, /reference-/, /tallies-/])("a bad %s file", (part) => {
  const damages = {
    missing: () => new Response("", { status: 404 }),
    "cut short": (whole) => new Response(whole.slice(0, 40)),
    "an error page": () => new Response("<!doctype html>"),
  };
  test.each(Object.entries(damages))("is a failure, not an empty result, when it is %s", async (_, damage) => {
    serving(part, damage);
    await expect(openSearch(files).then((broken) => broken({ query: "ladle", limit: 5 }))).rejects.toThrow();
  });
});

test("a server that sends whole files instead of ranges gives the same answer", async () => {
  const expected = await ask("soldier wobble", { limit: 50 });
  serving(/\.bin$/, (whole) => new Response(whole));
  expect(await (await openSearch(files))({ query: "soldier wobble", limit: 50 })).toEqual(expected);
});

test("a server whose ranges can't be read is asked for whole files", async () => {
  const expected = await ask("soldier wobble", { limit: 50 });
  const original = fetch;
  vi.spyOn(globalThis, "fetch").mockImplementation(async (url, options) =>
    new Headers(options?.headers).has("Range") ? new Response("garbled", { status: 206 }) : original(url, options),
  );
  expect(await (await openSearch(files))({ query: "soldier wobble", limit: 50 })).toEqual(expected);
});

test("an index of another format is refused", async () => {
  serving(/manifest/, () => new Response(gzipSync('{"format":99}')));
  await expect(openSearch(files)).rejects.toThrow("has format 99");
});

describe("an outdated ruling", () => {
  const OLD = "/cards/salt-pepper/#r-old";

  test.each(["pinch curdles custard", "Does a pinch of salt curdle the custard at once?"])(
    "comes after its proof and its correction, though they have none of the words of “%s”",
    async (query) => {
      const found = (await urls(query)).filter((url) => url !== "/cards/salt-pepper/");
      expect(found).toEqual(["/rulings/kitchen/custard/", "/outdated/#r-old", OLD]);
    },
  );

  test("has a correction that names the card asked about, whichever card the file names", async () => {
    const { results } = await ask("Lava, Pot custard");
    expect(results.find(({ url }) => url === "/outdated/#r-old").context).toMatch(/^Corrects a ruling on Lava,? Pot$/);
  });

  test("comes after the rule that overtook it, where that matches too", async () => {
    const found = await urls("gravy rim");
    expect(found[0]).toBe("/outdated/#r-older");
    const both = await urls("gravy");
    expect(both.indexOf("/rules/702/#702.19a")).toBeGreaterThan(-1);
    expect(both.indexOf("/rules/702/#702.19a")).toBeLessThan(both.indexOf("/cards/lava-pot-2/#r-older"));
  });

  test("comes after its correction when only rulings are asked for", async () => {
    expect(await urls("custard", { group: "rulings" })).toEqual(["/outdated/#r-old", OLD]);
  });

  test("has its warning even where a quoted phrase leaves it alone in the list", async () => {
    expect((await ask('"curdles the custard"')).results).toMatchObject([
      { url: OLD, outdated: { rule: "702.191a", note: "Nothing <b>spoils</b> any more." } },
    ]);
  });

  test("has a correction that is found with no official data", async () => {
    const bare = await openSearch(bareFiles);
    const { results } = await bare({ query: "salt pepper", limit: 10 });
    expect(results).toMatchObject([{ kind: "correction", url: "/outdated/#r-old", rule: "702.191a" }]);
  });
});

test("a ruling shows when it was last given to the card that it is shown on, and has no warning while it holds", async () => {
  const ruling = async (query) => (await ask(query)).results.find(({ kind }) => kind === "ruling");
  expect(await ruling("custard")).toMatchObject({ url: "/cards/salt-pepper/#r-old", date: "2021-06-18" });
  expect(await ruling("lava custard")).toMatchObject({ url: "/cards/lava-pot-2/#r-old", date: "2024-05-06" });
  expect(await ruling("Lava, Pot custard")).toMatchObject({ url: "/cards/lava-pot-2/#r-old", date: "2024-05-06" });
  expect(await ruling("vat overflows")).toMatchObject({ date: "2021-06-18", outdated: undefined });
});
