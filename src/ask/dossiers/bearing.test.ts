import { expect, test } from "vitest";
import { pagesTogether, rulingsBearing } from "./bearing.ts";

function card(name, typeLine, text, rulings = {}, more = {}) {
  return {
    name,
    address: `/cards/${name}/`,
    faces: [{ name, manaCost: "", typeLine, text }],
    keywords: [],
    pages: [],
    rulings: Object.entries(rulings).map(([id, words]) => ({ id, text: [words].flat() })),
    ...more,
  };
}
const chosen = (...cards) =>
  rulingsBearing(cards).map(({ ruling, names, mechanics }) => [ruling.id, ...names, ...mechanics]);

test("rulings that name the other card come first, then particular mechanics, then broad ones, and no others", () => {
  const granary = card("Full Granary", "Enchantment", "", {
    idle: "It works on Sundays.",
    broad: "Tokens are fed too.",
    particular: "Loyalty is fed as well.",
    named: "Odo, Goose Herd is fed twice.",
  });
  const odo = card("Odo, Goose Herd", "Planeswalker — Odo", "+1: Create a Goose token.", {
    own: "Full Granary holds.",
  });
  expect(chosen(granary, odo)).toEqual([
    ["named", "Odo, Goose Herd"],
    ["own", "Full Granary"],
    ["particular", "loyalty"],
    ["broad", "tokens"],
  ]);
});

test("a name of one word counts only as a link, and a name inside a longer one doesn't count", () => {
  const link = (label) => ({ label, address: `/cards/${label}/` });
  const keeper = card("Keeper of the Old Mill", "Artifact", "", {
    word: "Ponder this first.",
    linked: ["It stops ", link("Ponder"), "."],
    own: "Keeper of the Old Mill stays.",
    other: ["It stops ", link("Old Mill Race"), "."],
  });
  expect(chosen(keeper, card("Ponder", "Sorcery", ""), card("Old Mill", "Artifact", ""))).toEqual([
    ["linked", "Ponder"],
  ]);
});

test("a face's name names its card", () => {
  const faces = ["High Tide Pool", "Low Ebb"].map((name) => ({ name, manaCost: "", typeLine: "Instant", text: "" }));
  const split = card("High Tide Pool // Low Ebb", "", "", {}, { faces });
  expect(chosen(card("Net", "Artifact", "", { a: "Low Ebb is caught." }), split)).toEqual([["a", split.name]]);
});

test("keywords and subtypes are mechanics, but not reminder text, names or the ruling's own card's mechanics", () => {
  const epic = card("Sacrifice Song", "Enchantment — Saga", "Ward {1} (Draw nothing.)", {}, { keywords: ["Ward"] });
  const bell = card("Ward Bell", "Artifact", "When this enters, destroy a Goose.", {
    keyword: "It ignores ward.",
    subtype: "Sagas ring it.",
    reminder: "Nobody draws.",
    name: "Ward Bell can be sacrificed toward the end.",
    own: "The Goose is destroyed.",
  });
  expect(chosen(bell, epic)).toEqual([
    ["keyword", "ward"],
    ["subtype", "the Saga type"],
  ]);
});

test("a ruling that both cards carry comes once, and one card alone has none", () => {
  const [one, other] = ["Hen", "Duck"].map((name) => card(name, "Sorcery", "Create a token.", { a: "Tokens hatch." }));
  expect(chosen(one, other)).toEqual([["a", "tokens"]]);
  expect(chosen(one)).toEqual([]);
});

test("a page must have two of the cards and be about one, and one about both comes first", () => {
  const using = (name, pages) =>
    card(name, "", "", {}, { pages: Object.entries(pages).map(([url, about]) => ({ url, about })) });
  const cards = [
    using("Hen", { one: true, both: true, neither: false, alone: true }),
    using("Duck", { one: false, both: true, neither: false }),
  ];
  expect(pagesTogether(cards).map(({ url }) => url)).toEqual(["both", "one"]);
});
