import { expect, test } from "vitest";
import { expect as claim } from "../index.ts";
import { explained, invent } from "../testing/explained.ts";
import { summaryOf, whatChanged } from "./outcome.ts";

const factsAfter = (text: string, more = (_table) => {}) =>
  explained((table) => {
    const { game, alice, bob } = table;
    invent(bob, "battlefield", ["Bear", "Creature — Bear"]);
    more(table);
    alice.cast(invent(alice, "hand", ["Spell", "Sorcery", text]));
    game.resolveAll();
  }).facts;
const WIPE = "Destroy all creatures.";

test("a game is summed up by its most telling facts", () => {
  expect(summaryOf(factsAfter(`You draw two cards. ${WIPE}`))).toBe("Bear dies. Alice draws two cards.");
});

test("two facts about one card make one sentence", () => {
  const facts = factsAfter("Each creature becomes an artifact in addition to its other types and gains flying.");
  expect(summaryOf(facts)).toBe("Bear is an artifact and has flying.");
});

test.each([
  ["Draw a card.", "You gain 1 life.", ["Alice no longer draws.", "Now Alice gains 1 life."]],
  ["Draw a card.", "Draw three cards.", ["Now Alice draws three cards, not one."]],
  ["Draw a card.", "Draw a card.", []],
  ["Scry 0.", `Draw a card. ${WIPE}`, ["Now Bear dies.", "Alice draws a card."]],
  ["Creatures get +1/+1 until end of turn.", WIPE, ["Now Bear dies."]],
  ["Creatures get +1/+1 until end of turn.", "Scry 0.", ["Bear is no longer a 3/3."]],
])("from %s to %s", (before, after, differences) => {
  expect(whatChanged(factsAfter(before), factsAfter(after))).toEqual(differences);
});

test("a card is still the same one when another player gets one of its name", () => {
  const both = factsAfter(WIPE, ({ alice }) => alice.put("battlefield", "Bear"));
  expect(whatChanged(factsAfter(WIPE), both)).toEqual(["Now Alice's Bear dies."]);
});

test("cards of one name are counted", () => {
  const two = factsAfter(WIPE, ({ bob }) => bob.put("battlefield", "Bear"));
  expect(summaryOf(two)).toBe("Bear ×2 die.");
  expect(whatChanged(two, factsAfter(WIPE))).toEqual(["Now Bear dies, but only one of them."]);
});

test("what happened in earlier turns is counted once", () => {
  const { facts } = explained(({ game, alice }) => {
    alice.draw(2);
    game.advanceTo("upkeep", alice);
  });
  expect(summaryOf(facts)).toBe("Alice draws two cards. Bob draws a card.");
});

test("a false claim says what is so instead, and a true one says no more", () => {
  const { claims } = explained(({ alice }) => {
    const bear = invent(alice, "battlefield", ["Bear", "Creature — Bear"]);
    claim(alice.life, "true").toBe(20);
    claim(bear.zone, "one reading").toBe("graveyard");
    claim([bear.power, bear.has("flying")], "the one that differs").toEqual([2, true]);
    claim(alice.cards("battlefield"), "a zone").toEqual([]);
  });
  expect(claims.map(({ instead }) => instead)).toEqual([
    undefined,
    "Bear is on the battlefield.",
    "Bear doesn't have flying.",
    "Alice has Bear on the battlefield.",
  ]);
});
