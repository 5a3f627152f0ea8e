// The rule numbers in this file are never migrated.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compareEditions, ruleHistory } from "./history.ts";
import { loadReference } from "./load.ts";
import { wordDiff } from "./word-diff.ts";

function edition(effective, rules, glossary = {}) {
  const list = Object.entries(rules).map(([number, text]) => ({
    number,
    text: text.split("|")[0],
    examples: text.split("|").slice(1),
  }));
  const entries = Object.entries(glossary).map(([term, text]) => ({ term, text }));
  return {
    effective,
    glossary: entries,
    chapters: [{ number: "1", title: "Basics", sections: [{ number: "100", title: "General", rules: list }] }],
  };
}

const first = edition(
  "2030-01-01",
  {
    "100.1": "It's played on a felt mat.",
    "100.2": "Winks are small discs.",
    "100.3": "Blue always shoots first in the opening round.",
    "100.4": "Spectators must keep quiet.",
    "100.5": "Lost winks are replaced. See rule 100.2.",
    "100.6": "Ties are replayed.|Two all.",
  },
  { Mat: "Felt.", Pot: "A cup.", Wink: "See rule 100.2." },
);
const second = edition(
  "2031-01-01",
  {
    "100.1": "It’s played on a felt mat.",
    "100.2": "Umpires carry whistles.",
    "100.3": "Winks are small discs.",
    "100.4": "Green always shoots first in the opening round.",
    "100.5": "Lost winks are replaced. See rule 100.3.",
    "100.6": "Ties are replayed.|Three all.",
  },
  { Mat: "Green felt.", Umpire: "A judge.", Wink: "See rule 100.3." },
);

test("tells renumbered rules from reworded, new and removed ones, and from changed references", () => {
  const { rules, glossary } = compareEditions(first, second);
  expect(rules.map(({ kind, before, after }) => [kind, before?.number, after?.number])).toEqual([
    ["added", undefined, "100.2"],
    ["renumbered", "100.2", "100.3"],
    ["reworded", "100.3", "100.4"],
    ["removed", "100.4", undefined],
    ["references", "100.5", "100.5"],
    ["reworded", "100.6", "100.6"],
  ]);
  expect(rules[2].diff).toEqual([
    { kind: "removed", text: "Blue" },
    { kind: "added", text: "Green" },
    { kind: "same", text: " always shoots first in the opening round." },
  ]);
  expect(glossary.map(({ term, kind }) => `${term} ${kind}`)).toEqual([
    "Mat reworded",
    "Pot removed",
    "Umpire added",
    "Wink references",
  ]);
});

test("a rule's history follows it through its earlier numbers, and stops where it was added", () => {
  const third = edition("2032-01-01", {
    "100.8": "Umpires carry whistles.",
    "100.9": "Green always shoots first in the opening round.",
  });
  const editions = [first, second, third];
  const reference = {
    editionDates: editions.map(({ effective }) => effective),
    editionOf: (date) => editions.find(({ effective }) => effective === date),
    rule: (number) => third.chapters[0].sections[0].rules.find((rule) => rule.number === number),
  };
  const told = (number) =>
    ruleHistory(reference, number).map(({ to, change }) => `${to} ${change.kind} ${change.before?.number}`);
  expect(told("100.9")).toEqual(["2032-01-01 renumbered 100.4", "2031-01-01 reworded 100.3"]);
  expect(told("100.8")).toEqual(["2032-01-01 renumbered 100.2", "2031-01-01 added undefined"]);
  expect(told("100.1")).toEqual([]);
});

test("a diff spells both texts", async () => {
  const text = fc
    .string({ unit: fc.constantFrom("pot", "mat", " ", ".", "100.1a", "{G}", "é") })
    .map((words) => words.replace(/ +/g, " "));
  await fc.assert(
    fc.property(text, text, (before, after) => {
      const without = (kind) =>
        wordDiff(before, after)
          .flatMap((part) => (part.kind === kind ? [] : part.text))
          .join("");
      expect([without("added"), without("removed")]).toEqual([before, after]);
    }),
    { seed: 613 },
  );
});

const official = loadReference();
test.skipIf(official.editionDates.slice(-2).join() !== "2026-04-17,2026-08-07")(
  "605.1a gained a clause about libraries",
  () => {
    const [{ change }] = ruleHistory(official, "605.1a");
    expect([change.kind, change.before.number]).toEqual(["reworded", "605.1a"]);
    expect(
      change.diff
        .filter(({ kind }) => kind === "added")
        .map(({ text }) => text)
        .join(""),
    ).toContain("library");
  },
);
