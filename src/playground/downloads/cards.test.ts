import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { foldName } from "../../cards/names.ts";
import { cardFiles } from "../build/card-files.ts";
import { lookUpCard, suggestNames } from "./cards.ts";

const NAMES = ["Thunder Dart", "Dart of Doom", "Dartboard", "Ærie's Gift", "Up // Away", "constructor"];
const cards = [...NAMES, ...Array.from({ length: 300 }, (_, n) => `Filler ${n}`)].map((name) => ({
  name,
  faces: name.split(" // ").map((face) => ({ name: face })),
}));

function lookup(name) {
  const card = cards.find((each) => [each, ...each.faces].some((part) => foldName(part.name) === foldName(name)));
  return card.name === "Dartboard"
    ? { kind: "unsupported", name: card.name, unread: ["throw"] }
    : { kind: "found", card };
}

const { files, cardShards, nameLists } = cardFiles(cards, lookup);
const manifest = { cards: "test/", cardShards, nameLists };

beforeEach(() => vi.stubGlobal("fetch", async (url) => new Response(files.get(url.split("test/")[1])())));
afterEach(() => vi.unstubAllGlobals());

it("finds every card in its shard, by any spelling or face", async () => {
  expect(cardShards).toBe(8);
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
});
