import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { CARD_HEADER } from "../../ask/dossiers/dossier.ts";
import { cardDocument } from "../../views/card-page/document.tsx";
import { CardPacker, takeCardPacks } from "../build/card-packs.ts";
import { writeCopy } from "../build/copy.ts";
import { openCopy } from "./reader.ts";

const root = mkdtempSync(join(tmpdir(), "offline-"));
afterAll(() => rmSync(root, { recursive: true }));

const SETTING = { origin: "", assets: { fonts: [], styles: ["/a.css"], scripts: [] }, hasOfficialText: true };
const CARD = {
  card: {
    name: "Æther <Newt>",
    layout: "normal",
    official: true,
    faces: [{ name: "Æther <Newt>", manaCost: "{U}", typeLine: "Creature — Newt", text: "Flying", colors: ["U"] }],
  },
  rulings: [
    { id: "a", dates: ["2001-01-01", "2002-02-02"], unofficial: false, otherCards: 0, text: ["It hops."], proofs: [] },
  ],
  questions: { about: false, pages: [] },
  reading: { playable: true, lines: [], canTry: true },
};

async function deploy(files) {
  const site = mkdtempSync(join(root, "site-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), content);
  }
  const packer = new CardPacker(site);
  packer.add("cards/aether-newt/", CARD, { keywords: ["Flying"], pages: [] });
  await packer.finish(SETTING);
  const copy = await writeCopy(site, takeCardPacks(site), {}, "");
  return { copy, reader: openCopy(copy, async (path) => new Uint8Array(readFileSync(join(site, path))).buffer) };
}

const inflated = async (response) => gunzipSync(await response.arrayBuffer()).toString();

test("any page or file of a build comes back whole, with its type", async () => {
  const font = Buffer.from([0, 10, 255, 10]);
  const files = { "index.html": "home", "new/part/index.html": "é\n", "new/a.js": "", "new/b.woff2": font };
  const { reader } = await deploy({ ...files, "sitemap.xml": "", "policy/jar.pdf": "" });
  expect(await (await reader.answer("")).text()).toBe("home");
  expect(await (await reader.answer("new/part/")).text()).toBe("é\n");
  expect((await reader.answer("new/a.js")).headers.get("Content-Type")).toBe("text/javascript");
  expect(Buffer.from(await (await reader.answer("new/b.woff2")).arrayBuffer())).toEqual(font);
  for (const path of ["sitemap.xml", "policy/jar.pdf", "new/", "part/"]) expect(await reader.has(path)).toBe(false);
});

test("a file whose name is escaped in an address is found", async () => {
  const { reader } = await deploy({ "games/é #1.json": "1" });
  expect(await (await reader.answer("games/%C3%A9%20%231.json")).text()).toBe("1");
});

test("a gzipped block is found by its range in the deployed file", async () => {
  const blocks = ["first", "second ".repeat(99), "third"].map((text) => gzipSync(text, { level: 1 }));
  const { reader } = await deploy({ "index/0.bin": Buffer.concat(blocks), "index/manifest.bin": blocks[0] });
  const start = blocks[0].length + blocks[1].length;
  const range = new Headers({ Range: `bytes=${start}-${start + blocks[2].length - 1}` });
  const response = await reader.answer("index/0.bin", range);
  expect([response.status, await inflated(response)]).toEqual([206, "third"]);
  expect(await inflated(await reader.answer("index/manifest.bin"))).toBe("first");
});

test("a card's page and its dossier are both made from the page's props", async () => {
  const { reader } = await deploy({ "cards/aether-newt/index.html": "not packed" });
  const page = await (await reader.answer("cards/aether-newt/")).text();
  expect(page).toBe(cardDocument(CARD, "/cards/aether-newt/", SETTING));
  const dossiers = async (name) =>
    JSON.parse(
      await inflated(
        await reader.answer("ask/cards/1/x/0.bin", new Headers({ [CARD_HEADER]: encodeURIComponent(name) })),
      ),
    );
  expect(await dossiers("Æther <Newt>")).toMatchObject([
    {
      ...CARD.card,
      address: "/cards/aether-newt/",
      keywords: ["Flying"],
      rulings: [{ date: "2002-02-02", text: ["It hops."] }],
    },
  ]);
  expect(await dossiers("No Such Card")).toEqual([]);
});

test("a deploy changes only the index and the packs of what changed", async () => {
  const files = { "data/large.json": "1".repeat(1_000_000), "index.html": "before" };
  const [before, same, after] = await Promise.all([files, files, { ...files, "index.html": "after" }].map(deploy));
  expect(same.copy).toEqual(before.copy);
  expect(after.copy.version).not.toBe(before.copy.version);
  const isKept = after.copy.packs.map((pack, place) => pack.path === before.copy.packs[place].path);
  expect(isKept).toEqual([false, true, false, true]);
});
