import { describe, expect, test } from "vitest";
import { loadReference, openReference } from "../load.ts";
import { locate, rulesBearingOn, TOPICS } from "./index.ts";
import { readingOf } from "./reading.ts";

const cardWith = (text, typeLine = "Artifact") => ({
  layout: "normal",
  keywords: [],
  faces: [{ name: "Gizmo", manaCost: "{1}", typeLine, text }],
});

test.each([
  ["{T}, Pay 7 life: Add {G}{U}{R}.", true],
  ["Whenever a player taps a Gate for mana, that player adds an additional {R}.", true],
  ["Add {R}{G}{W}{W}.", false],
  ["+7: Add {R}.", false],
  ["{T}: Target player adds {U}{U}{U}.", false],
  ["{T}: Add {W}{W}{W}. Draw seven cards.", false],
  ["When Gizmo enters, add {B}.", false],
  ['Create a Mox token. (It has "{T}: Add {W}.")', false],
  ['Frogs have "{T}: Add {G}."', false],
])("605.1: whether %s is a mana ability", (text, expected) => {
  expect(readingOf(cardWith(text)).manaAbilities !== "").toBe(expected);
});

test("rules are found by title, and those that the edition lacks are left out", () => {
  const invented = openReference("tests/fixtures/data-v1");
  expect(rulesBearingOn(invented.cardAt("mossy-tiddler"), invented)).toEqual([
    { number: "702.2", title: "Bouncy", reason: "It has bouncy." },
  ]);
});

const official = loadReference();
describe.skipIf(official.edition?.effective !== "2026-11-06" || !official.cardNamed("Pili-Pala"))(
  "with the official data",
  () => {
    const numbers = (card, definition) => rulesBearingOn(card, official, definition).map(({ number }) => number);

    test.each([
      ["Reflecting Pool", "106.7"],
      ["Pili-Pala", "107.6"],
      ["Endless One", "107.3m"],
      ["Ambassador Blorpityblorpboop", "123"],
      ["Forest", "305.6"],
      ["Clone", "707.2"],
    ])("%s gets %s first", (name, rule) => expect(numbers(official.cardNamed(name))[0]).toBe(rule));

    test("every topic finds a rule of its own", () => {
      const found = TOPICS.map((topic) => locate(topic, official.edition)?.number);
      expect(found).not.toContain(undefined);
      expect(new Set(found).size).toBe(TOPICS.length);
      expect(numbers(cardWith("You may pay {7}. When you do, scry 7."))).toEqual(["603.12"]);
    });

    test("a card with no mana ability gets no mana rules", () => {
      expect(
        numbers(
          cardWith("Add one mana of any type that a Gate could produce. Spend this mana only on Frogs.", "Sorcery"),
        ),
      ).toEqual([]);
    });

    test("the compiled definition adds what the wording doesn't show", () => {
      const definition = {
        faces: [{ abilities: [{ kind: "triggered", trigger: { state: { test: "time", is: "day" } }, effects: [] }] }],
      };
      expect(numbers(cardWith(""), definition)).toEqual(["603.8"]);
    });
  },
);
