import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterEach, beforeEach, expect, test } from "vitest";
import { lacksOfficial, officialFile } from "../../../tests/support/official-files.ts";
import { openReference } from "../load.ts";
import { readCardFile } from "./card-file.ts";
import { findSources } from "./folder.ts";
import { importData } from "./import.ts";

const SOURCES = "tests/fixtures/data-sources";
const RULES = readFileSync(`${SOURCES}/MagicCompRules 20310203.txt`, "utf8");
const CARDS = readFileSync(`${SOURCES}/oracle-cards.jsonl`, "utf8");
const RULINGS = readFileSync(`${SOURCES}/rulings.jsonl`, "utf8");
const COUNTS = { rules: 8, glossary: 3, cards: 4, rulings: 4 };
const asArray = (lines) =>
  JSON.stringify(
    lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
    null,
    2,
  );

let root: string;
let data: string;
let said: string[];
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "judgecall-"));
  data = join(root, "data");
  said = [];
});
afterEach(() => rmSync(root, { recursive: true }));

function folderOf(files) {
  const folder = mkdtempSync(join(root, "from-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
const say = (line) => said.push(line);
const sync = (folder, options) => importData(data, () => findSources(folder, say), say, options);
const contents = () =>
  readdirSync(data, { recursive: true, withFileTypes: true }).map((entry) => [
    entry.name,
    entry.isFile() && readFileSync(join(entry.parentPath, entry.name), "utf8"),
  ]);
const environment = (more) => ({ ...process.env, JUDGECALL_DATA: data, ...more });

test("imports cards without tokens, and reports rulings that have no card", async () => {
  expect(await sync(SOURCES)).toEqual(COUNTS);
  expect(said).toContain("Left out 1 ruling with no card in the card file.");
  const reference = openReference(data);
  expect(reference.cards.map(({ name, slug, tournament }) => [name, slug, tournament])).toEqual([
    ["Flick // Plonk", "flick-plonk", true],
    ["Mossy Tiddler", "mossy-tiddler", true],
    ["Mossy, Tiddler", "mossy-tiddler-00000001", false],
    ["Séance Squidger's Mat", "seance-squidgers-mat", true],
  ]);
  expect(reference.cardNamed("Flick").faces.map(({ colors }) => colors)).toEqual([["U"], ["R"]]);
});

test("a text is one ruling whatever its quotes, dates and cards", async () => {
  await sync(SOURCES);
  const reference = openReference(data);
  const [note, shared] = reference.cardAt("mossy-tiddler").rulings;
  expect([note.source, reference.rulings.get(note.id).text]).toEqual([
    "scryfall",
    "With <2 winks, pay {G} }\\ and cast Plonk.",
  ]);
  expect(shared.dates).toEqual(["2030-05-06", "2031-02-01"]);
  expect(reference.rulings.get(shared.id).cards).toEqual(["seance-squidgers-mat", "mossy-tiddler"]);
});

test("takes the latest of people's downloads in any form, and passes over their other files", async () => {
  await sync(SOURCES);
  // The card file below has its date in its name.
  const expected = contents().map(([name, text]) => [
    name,
    text === false ? text : text.replace('"distinctRulings":2', '$&,"dated":"2031-01-01"'),
  ]);
  rmSync(data, { recursive: true });
  const downloads = folderOf({
    "MagicCompRules%2020310203.txt": RULES,
    "MagicCompRules 20310203.pdf": "%PDF",
    "oracle-cards-20300101090000.json": "old and broken",
    "oracle-cards-20310101090000.json.gz": gzipSync(asArray(CARDS + CARDS)),
    "default-cards-20320101090000.json": "not wanted",
    "download (1).json": Buffer.from(`\ufeff${asArray(RULINGS)}`, "utf16le"),
    "notes.txt": "Buy sleeves",
    "package.json": "{}",
    "._rulings.jsonl": "\0",
  });
  symlinkSync("loop.json", join(downloads, "loop.json"));
  expect(await sync(downloads)).toEqual(COUNTS);
  expect(contents()).toEqual(expected);
});

test("cards alone keep the earlier rulings, and rulings alone the earlier cards", async () => {
  await expect(sync(folderOf({ "rulings.jsonl": RULINGS }))).rejects.toThrow(/no cards for these rulings/);
  await sync(SOURCES);
  const { cards } = openReference(data);
  for (const files of [{ "cards.jsonl": CARDS }, { "rulings.jsonl": RULINGS }]) {
    expect(await sync(folderOf(files))).toEqual(COUNTS);
    expect(openReference(data).cards).toEqual(cards);
  }
});

test("every edition is kept, and the newest is current whichever came last", async () => {
  await sync(SOURCES);
  await sync(folderOf({ "rules.txt": RULES.replace("2031", "2029").replace("forfeits", "apologises") }));
  const reference = openReference(data);
  expect(reference.editionDates).toEqual(["2029-02-01", "2031-02-01"]);
  expect(reference.rule("101.2").text).toMatch(/forfeits/);
  expect(reference.cards).toHaveLength(4);
});

test.each([
  ["oracle-cards.jsonl", "", /empty/],
  ["oracle-cards.jsonl", CARDS.slice(0, -30), /:5 .*cut short/],
  ["oracle-cards.jsonl", gzipSync(CARDS).subarray(0, -4), /cut short/],
  ["oracle-cards.jsonl", gzipSync(CARDS).fill(7, 40, 60), /damaged|valid JSON/],
  ["oracle-cards.jsonl", "<html>Bad gateway</html>", /web page/],
  ["oracle-cards.jsonl", RULINGS, /Expected a Scryfall card.*"ruling"/],
  ["oracle-cards.jsonl", '{"object":"error","status":404}', /"error"/],
  ["oracle-cards.jsonl", CARDS.replace('"name": "Mossy Tiddler"', '"name": 5'), /:2 .*"name"/],
  ["oracle-cards.jsonl", Buffer.from(CARDS, "latin1"), /UTF-8/],
  ["rulings.jsonl", "[]", /empty/],
  ["rulings.jsonl", CARDS, /Expected a Scryfall ruling/],
  ["rulings.jsonl", RULINGS.replace("2030-05-06", "05/06/2030"), /:2 .*published_at/],
  ["MagicCompRules 20310203.txt", RULES.slice(0, -60), /cut short/],
  ["MagicCompRules 20310203.txt", gzipSync(Buffer.alloc(33 * 1024 * 1024, "a")), /limit of 32 MB/],
])("bad %s, case %#, is named and changes nothing", async (name, content, cause) => {
  cpSync("tests/fixtures/data-v1", data, { recursive: true });
  const before = contents();
  const good = {
    "rules.txt": RULES.replace("2031", "2032"),
    "oracle-cards.jsonl": CARDS.replace("Scry 7", "Scry 8"),
    "rulings.jsonl": RULINGS,
  };
  const folder = folderOf({ ...good, [name]: content });
  const { message } = await sync(folder).catch((error) => error);
  expect(message).toContain(join(folder, name));
  expect(message).toMatch(cause);
  expect(contents()).toEqual(before);
});

const FEWER_RULES = RULES.replace(/^100\.1aa.*\n/m, "");

test.each([
  ["card.json", CARDS.split("\n")[1], /cards would fall from 4 to 1/],
  ["rulings.jsonl", RULINGS.split("\n")[0], /rulings would fall from 4 to 1/],
  ["rules.txt", FEWER_RULES, /rules would fall from 8 to 7/],
  ["rules.txt", FEWER_RULES.replace("2031", "2032"), /rules would fall from 8 to 7/],
  ["rules.txt", RULES.replace("101.2.", "101.1."), /101.1 appears a second time/],
])("%s, case %#, would lose data, and is taken only by force", async (name, content, cause) => {
  await sync(SOURCES);
  const before = contents();
  const folder = folderOf({ [name]: content });
  const { message } = await sync(folder).catch((error) => error);
  expect(message).toContain(join(folder, name));
  expect(message).toMatch(cause);
  expect(message).toContain("--force");
  expect(contents()).toEqual(before);
  await sync(folder, { force: true });
  expect(said.join("\n")).toMatch(cause);
  expect(contents()).not.toEqual(before);
});

test("a smaller edition may join the history, but not replace a whole one from the same folder", async () => {
  const both = folderOf({ "MagicCompRules.txt": RULES, "MagicCompRules (1).txt": FEWER_RULES });
  await expect(sync(both)).rejects.toThrow(/rules would fall/);
  await sync(SOURCES);
  await sync(folderOf({ "rules.txt": FEWER_RULES.replace("2031", "2029") }));
  expect(openReference(data).editionDates).toEqual(["2029-02-01", "2031-02-01"]);
});

test("a sync of rulings that starts during a full one waits, and keeps its cards", async () => {
  await sync(SOURCES);
  const full = folderOf({ "cards.jsonl": CARDS.replace("Scry 7", "Scry 8"), "rulings.jsonl": RULINGS });
  const rulings = folderOf({ "rulings.jsonl": RULINGS.replace("2030-05-06", "2030-05-07") });
  let second: Promise<unknown> | undefined;
  const startSecond = () => (second ??= sync(rulings));
  await importData(data, () => findSources(full, say), startSecond);
  await second;
  const stored = readFileSync(join(data, "cards.jsonl"), "utf8");
  expect(stored).toContain("Scry 8");
  expect(stored).toContain("2030-05-07");
  expect(said.join("\n")).toContain("Waiting for another sync");
});

test("a killed sync's lock is taken over, and a sync that was overtaken changes nothing", async () => {
  mkdirSync(join(data, ".sync.lock"), { recursive: true });
  utimesSync(join(data, ".sync.lock"), 0, 0);
  expect(await sync(SOURCES)).toEqual(COUNTS);
  const overtake = () => cpSync("tests/fixtures/data-v1/cards.jsonl", join(data, "cards.jsonl"));
  await expect(importData(data, () => findSources(SOURCES, say), overtake)).rejects.toThrow(/Another sync changed/);
});

test("theme cards are left out, and a placeholder is no image", async () => {
  const image_uris = { normal: "https://example.test/a.jpg" };
  const card = (name, more) => ({ oracle_id: name, name, layout: "normal", type_line: "Card", image_uris, ...more });
  const cards = [
    card("A", { image_status: "lowres" }),
    card("B", { image_status: "missing" }),
    card("C", { image_status: "placeholder" }),
    card("D", { layout: "front_card" }),
  ];
  const read = await readCardFile(join(folderOf({ f: JSON.stringify(cards) }), "f"));
  expect(read.map(({ faces }) => faces[0].imageUrl)).toEqual([image_uris.normal, undefined, undefined]);
});

test("a missing, empty or unfinished folder is explained", async () => {
  await expect(sync(join(root, "nowhere"))).rejects.toThrow(/nowhere {2}There is no such/);
  await expect(sync(folderOf({ "notes.txt": "hello" }))).rejects.toThrow(/no rules, cards or rulings/);
  await expect(sync(folderOf({ "rulings-1.jsonl.gz.crdownload": "" }))).rejects.toThrow(/unfinished/);
});

test("a reversible or foreign printing gives way to the usual one", async () => {
  const usual = JSON.parse(CARDS.split("\n")[1]);
  const face = { ...usual, oracle_text: "Reversed" };
  const reversible = {
    object: "card",
    name: "Mossy Tiddler // Mossy Tiddler",
    layout: "reversible_card",
    legalities: usual.legalities,
    card_faces: [face, face],
  };
  const read = (...cards) => readCardFile(join(folderOf({ f: JSON.stringify(cards) }), "f"));
  expect(await read(reversible)).toMatchObject([
    { name: "Mossy Tiddler", layout: "normal", faces: [{ text: "Reversed" }] },
  ]);
  expect(await read({ ...face, lang: "fr" }, reversible, usual, reversible)).toMatchObject([
    { faces: [{ text: usual.oracle_text }] },
  ]);
});

test.each([
  ["{2}{U}", ""],
  ["", "{2}{U}"],
])("a land's Adventure has the cost and the color, whichever face lists it", async (onLand, onAdventure) => {
  const card_faces = [
    { name: "Wink Town", type_line: "Land — Town", mana_cost: onLand },
    { name: "Day Trip", type_line: "Sorcery — Adventure", mana_cost: onAdventure },
  ];
  const card = { oracle_id: "1", name: "Wink Town // Day Trip", layout: "adventure", card_faces };
  const [{ faces }] = await readCardFile(join(folderOf({ f: JSON.stringify(card) }), "f"));
  expect(faces).toMatchObject([
    { manaCost: "", colors: [] },
    { manaCost: "{2}{U}", colors: ["U"] },
  ]);
});

test("the command prints only JSON on standard output, and fails without a stack trace", () => {
  const run = (...flags) =>
    spawnSync(process.execPath, ["src/cli/sync.ts", ...flags], {
      env: environment({ INIT_CWD: root }),
      encoding: "utf8",
    });
  mkdirSync(join(root, "mine"));
  writeFileSync(join(root, "mine", "cr.txt"), RULES);
  expect(JSON.parse(run("--rules", "mine/cr.txt", "--json").stdout)).toEqual({ ...COUNTS, cards: 0, rulings: 0 });
  const failed = run("--rules", "mine", "--json");
  expect([failed.status, failed.stdout]).toEqual([1, ""]);
  expect(failed.stderr).toMatch(/mine {2}This is a folder.*\nNothing was synced[^\n]*\n$/);
});

test("a sync that is killed leaves the data whole, and the next one clears up", async () => {
  await sync(SOURCES);
  const before = contents();
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}/`;
  const child = spawn(process.execPath, ["src/cli/sync.ts"], {
    env: environment({ JUDGECALL_RULES_PAGE: address, JUDGECALL_BULK_DATA: address }),
  });
  await once(server, "request");
  child.kill("SIGKILL");
  await once(child, "exit");
  server.close().closeAllConnections();
  expect(contents()).toEqual(expect.arrayContaining(before));
  expect(contents()).not.toEqual(before);
  await sync(SOURCES);
  expect(contents()).toEqual(before);
});

test.skipIf(lacksOfficial("snapshot"))("the official snapshot is imported whole", async () => {
  expect(await sync(officialFile("snapshot"))).toEqual({ rules: 3162, glossary: 739, cards: 32_195, rulings: 66_801 });
  expect(said).toContain("Left out 120 rulings with no card in the card file.");
  const reference = openReference(data);
  expect(reference.cards.filter(({ tournament }) => tournament)).toHaveLength(29_695);
  expect(new Set(reference.cards.map(({ slug }) => slug)).size).toBe(32_195);
  expect(reference.cardAt("lava-axe").name).toBe("Lava Axe");
  expect(reference.cardNamed("Vanquisher's Banner").rulings).toHaveLength(4);
  expect(
    reference.cards.filter((card) => card.tournament && reference.cardNamed(card.name).name !== card.name),
  ).toEqual([]);
});
