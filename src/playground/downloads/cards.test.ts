import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { foldName } from "../../cards/names.ts";
import { printedNameFiles } from "../../reference/printed-name-files.ts";
import { cardFiles } from "../build/card-files.ts";
import { readingsOf } from "../typed-cards.ts";
import { lookUpCard, suggestNames } from "./cards.ts";

const NAMES = ["Thunder Dart", "Dart of Doom", "Dartboard", "Ærie's Gift", "Up // Away", "constructor"];
const cards = [...NAMES, ...Array.from({ length: 300 }, (_, n) => `Filler ${n}`)].map((name) => ({
  name,
  oracleId: name,
  faces: name.split(" // ").map((face) => ({ name: face })),
}));

function lookup(name) {
  const card = cards.find((each) => [each, ...each.faces].some((part) => foldName(part.name) === foldName(name)));
  return card.name === "Dartboard"
    ? { kind: "unsupported", name: card.name, unread: ["throw"] }
    : { kind: "found", card };
}

const { files, cardShards, nameLists } = cardFiles(
  cards,
  lookup,
  new Map([
    ["dart of doom", ["Fil"]],
    ["away", ["Bye"]],
  ]),
);
const manifest = { cards: "test/", cardShards, nameLists };

const PRINTED = {
  "Thunder Dart": ["Großer Pfeil", "雷（かみなり）の矢", "Громовой дротик"],
  Dartboard: ["Cible, l'Étoilée"],
};
const printed = printedNameFiles({
  cards,
  printedNames: new Map(
    Object.entries(PRINTED).map(([id, names]) => [id, names.map((name) => ({ name, language: "xx" }))]),
  ),
});
const translated = { ...manifest, hasPrintedNames: true };

beforeEach(() => {
  const fileAt = (url) => (url.includes("printed-names") ? printed : files).get(url.split("/").at(-1));
  vi.stubGlobal(
    "fetch",
    vi.fn(async (url) => new Response(fileAt(url)())),
  );
});
afterEach(() => vi.unstubAllGlobals());

it("finds every card in its shard, by any spelling or face", async () => {
  expect(cardShards).toBe(16);
  for (const { name } of cards) expect(await lookUpCard(name.toUpperCase(), manifest)).toEqual(lookup(name));
  expect((await lookUpCard("aerie’s gift", manifest)).card.name).toBe("Ærie's Gift");
  expect((await lookUpCard("Away", manifest)).card.name).toBe("Up // Away");
});

it("suggests names for an unknown one, even if its first letter is wrong", async () => {
  expect(await lookUpCard("Whunder Dart", manifest)).toEqual({ kind: "unknown", suggestions: ["Thunder Dart"] });
  expect(await lookUpCard("__proto__", manifest)).toEqual({ kind: "unknown", suggestions: [] });
});

it("completes any word of a name, playable cards and beginnings first", async () => {
  expect(await suggestNames("dar", 5, manifest)).toEqual([
    ["Dart of Doom", true],
    ["Thunder Dart", true],
    ["Dartboard", false],
  ]);
  expect(await suggestNames("", 1, manifest)).toEqual([["Thunder Dart", true]]);
  expect(await suggestNames("thundre dart", 5, manifest)).toEqual([["Thunder Dart", true]]);
  expect(await suggestNames("thudner", 5, manifest)).toEqual([["Thunder Dart", true]]);
});

it("downloads one list for a name that is spelt right, whichever of its words is typed first", async () => {
  const fresh = { ...manifest, cards: "fresh/" };
  expect(await suggestNames("dart of doo", 5, fresh)).toEqual([["Dart of Doom", true]]);
  expect(fetch.mock.calls.map(([url]) => url.split("/").at(-1))).toEqual(["names-da.json"]);
  expect(await suggestNames("of doom", 5, fresh)).toEqual([["Dart of Doom", true]]);
  expect(await suggestNames("whunder dart", 5, fresh)).toEqual([["Thunder Dart", true]]);
});

it("puts a card first for its nickname", async () => {
  expect(await suggestNames("fil", 2, manifest)).toEqual([
    ["Dart of Doom", true, "Fil"],
    ["Filler 0", true],
  ]);
  expect(await suggestNames("BYE", 2, manifest)).toEqual([["Up // Away", true, "Bye"]]);
});

it("downloads no printed names for an English name, and finds a card by one however it is typed", async () => {
  await suggestNames("thunder da", 5, translated);
  expect(fetch.mock.calls.filter(([url]) => url.includes("printed-names"))).toEqual([]);
  for (const typed of ["grosser pfeil", "Großer Pf", "雷の矢", "雷", "громовой"]) {
    expect((await suggestNames(typed, 5, translated)).map(([name]) => name)).toEqual(["Thunder Dart"]);
  }
  expect(await suggestNames("雷の矢", 5, manifest)).toEqual([]);
});

it("reads printed names in a list, with their own commas", async () => {
  const suggest = (typed) => suggestNames(typed, 5, translated);
  expect(await readingsOf("2 Громовой дротик, Cible, l’etoilee", suggest)).toMatchObject([
    [
      { name: "Thunder Dart", count: 2, kind: "card" },
      { name: "Dartboard", kind: "unplayable" },
    ],
  ]);
  expect(await readingsOf("Громовой дротик", suggest)).toHaveLength(1);
});
