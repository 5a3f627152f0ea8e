import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { close } from "pagefind";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { asked } from "../../../tests/fixtures/search-content.ts";
import { serveIndex } from "../../../tests/fixtures/served-index.ts";
import { buildIndex, writeIndex } from "../indexing/build-index.ts";
import { openSearch, type Search } from "./engine.ts";
import { withoutVerdicts } from "./verdict.ts";

const folder = mkdtempSync(join(tmpdir(), "judgecall-search-"));
const files = await serveIndex(join(folder, "index"));
let search: Search;

beforeAll(async () => {
  writeIndex(await buildIndex(asked(), join(folder, "cache")), join(folder, "index"));
  await close();
  search = await openSearch(files);
});
afterAll(async () => {
  await files.close();
  rmSync(folder, { recursive: true });
});

const results = async (query, options = {}) =>
  (await search({ query, limit: 10, ...options })).results.map(({ url, kind, featured, excerpt }) => ({
    url,
    kind,
    featured,
    says: excerpt.map(({ text }) => text).join(""),
  }));

describe("an everyday question", () => {
  const PLAIN = "/rulings/kitchen/hot-pan/";

  test("has the plain page first, and features its answer alone", async () => {
    const found = await results("can hot pans block");
    expect(found[0]).toMatchObject({ url: PLAIN, featured: true, says: "No. A pan must cool first." });
    expect(found.find(({ url }) => url.includes("hover"))).toMatchObject({
      featured: false,
      says: "A hot pan may block.",
    });
  });

  test("is found by another of its wordings, in other players' words", async () => {
    expect((await results("can i block with a scorching skillet?"))[0]).toMatchObject({ url: PLAIN, featured: true });
  });

  test("brings the rule that decides it, which has none of its words", async () => {
    expect((await results("can a hot pan block")).map(({ url }) => url)).toContain("/rules/702/#702.191a");
  });

  test.each(["can a hot pan attack", "why can't a hot pan block", "can a hot pan be blocked by a spoon", "hot pan"])(
    "gets no Yes or No when it is “%s”",
    async (query) => {
      const found = await results(query);
      expect(found.map(({ url }) => url)).toContain(PLAIN);
      expect(found.filter(({ featured, says }) => featured || /\b(Yes|No)\b/.test(says))).toEqual([]);
    },
  );

  test("is told from the opposite question by the order of its words", async () => {
    expect((await results("can lids cover woks"))[0]).toMatchObject({ says: "Yes. Any lid will do." });
    expect((await results("can woks cover lids"))[0]).toMatchObject({ says: "No. It would slide off." });
  });
});

test.each([
  ["No, unless it has a lid. Steam escapes.", ["Steam escapes."]],
  ["Yes.\nNot with two cooks. One is enough.", ["One is enough."]],
  ["No pan is safe. Nothing is.", ["No pan is safe. Nothing is."]],
])("%j without its verdicts is %j", (text, lines) => expect(withoutVerdicts(text)).toEqual(lines));

test.each([
  ["snapwhisk", ["/cards/snapwhisk-chef/"]],
  ["grizelda", ["/cards/grizelda-the-pastry-tyrant/", "/cards/grizelda-soup-queen/"]],
])("the short name “%s” puts its cards first, the most played leading", async (query, urls) => {
  expect((await results(query, { limit: urls.length })).map(({ url }) => url)).toEqual(urls);
});

describe("cards together", () => {
  const offered = async (query, options = {}) => {
    const [first] = await results(query, options);
    return first?.kind === "together" ? new URL(first.url, "http://site").searchParams.getAll("card") : [];
  };

  test.each([
    ["cut in quarters on grizelda", ["Cut in Quarters", "Grizelda, the Pastry Tyrant"]],
    ["does grizelda soup queen stop snapwhisk's ability?", ["Grizelda, Soup Queen", "Snapwhisk Chef"]],
    ["wrath of ovens, salt and zorgs aether vat", ["Wrath of Ovens", "Salt // Pepper", "Zörg's Æther Vat"]],
    ["grizzelda and cut in quarters", ["Grizelda, the Pastry Tyrant", "Cut in Quarters"]],
    ["shake + snapwhisk", ["Shake", "Snapwhisk Chef"]],
  ])("are offered first for “%s”", async (query, cards) => expect(await offered(query)).toEqual(cards));

  test.each([
    "can i shake snapwhisk’s pan",
    "does snapwhisk have wobble",
    "snapwhisk and snapwhisk chef",
    "salt // pepper",
    "snapwhisk, grizelda, wrath of ovens, cut in quarters, zorgs aether vat",
  ])("are not offered for “%s”", async (query) => expect(await offered(query)).toEqual([]));

  test("are not offered under a filter", async () => {
    expect(await offered("snapwhisk and grizelda", { group: "rules" })).toEqual([]);
  });
});
