// The rule numbers in this file are never migrated.
import { expect, test } from "vitest";
import { folderWith, sampleData } from "../check/testing/sample-project.ts";
import { openReference } from "../reference/load.ts";
import { citationHash, compareRules, readCitations } from "./citations.ts";
import { cite } from "./cite.ts";

const glosses = (root: string) => readCitations(root).citations.map(({ rule, gloss }) => [rule, gloss]);

test("commands that cite at once lose nothing, and a second gloss replaces the first", async () => {
  const root = folderWith({});
  await Promise.all(
    ["900.10", "900.1a", "900", "900.1"].map((rule) => cite(root, openReference(sampleData()), [[rule, "First."]])),
  );
  await cite(root, openReference(sampleData()), [["900.1A.", '{T}: "Second" # one']]);
  expect(glosses(root)).toEqual([
    ["900", "First."],
    ["900.1", "First."],
    ["900.1a", '{T}: "Second" # one'],
    ["900.10", "First."],
  ]);
});

test("one bad pair writes nothing", async () => {
  const root = folderWith({});
  await expect(
    cite(root, openReference(sampleData()), [
      ["900.1", "Fine."],
      ["900.2", "No such rule."],
    ]),
  ).rejects.toThrow("have no 900.2");
  await expect(cite(root, openReference(sampleData()), [["900.1", "900.10"]])).rejects.toThrow("needs a gloss");
  expect(glosses(root)).toEqual([]);
});

test("rules sort as the book prints them", () => {
  const ordered = ["704", "704.5", "704.5b", "704.5z", "704.5aa", "704.6", "704.10", "705.1"];
  expect(ordered.toReversed().sort(compareRules)).toEqual(ordered);
});

test("the hash ignores typography and renumbered cross-references, but no word or amount", () => {
  const hash = citationHash("A bell’s ring lasts 100 turns. See rule 900.1a and rule 901.");
  expect(citationHash("A bell's  ring lasts 100 turns. See rule 900.2b and rule 902.")).toBe(hash);
  expect(citationHash("A bell’s ring lasts 200 turns. See rule 900.1a and rule 901.")).not.toBe(hash);
});
