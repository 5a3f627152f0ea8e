// The rule numbers in this file are never migrated.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { lacksOfficial, officialFile } from "../../tests/support/official-files.ts";
import { SPRING, SUMMER, synced } from "../check/testing/sample-editions.ts";
import { parseRulesFile } from "../reference/sync/rules-file.ts";
import { openNumbering } from "./numbering.ts";
import { formatRulesLock, lockOf, parseRulesLock, readRulesLock } from "./rules-lock.ts";

const stored = (edition) => parseRulesLock(formatRulesLock(lockOf(edition)));
const entry = (edition, rule) => ({ rule, gloss: "A gloss.", hash: lockOf(edition).rules.get(rule).hash });

describe("with only another edition synced", () => {
  test.each([
    ["an untouched rule", "900.1", "900.1", false],
    ["a rule whose cross-reference moved", "900.2", "900.2", false],
    ["a rule that moved", "901.1a", "902.1a", false],
    ["a rule that both moved and was reworded", "902.1", "903.1", true],
    ["the first of two rules with the same text", "901.2", "902.2", false],
    ["the second of them", "902.2", "903.2", false],
    ["a section", "901", "902", false],
  ])("%s is found in either direction", (_, spring, summer, reworded) => {
    const forwards = openNumbering(stored(SPRING), [entry(SPRING, spring)], synced(SUMMER));
    const backwards = openNumbering(stored(SUMMER), [entry(SUMMER, summer)], synced(SPRING));
    expect(forwards.inContent(spring)).toEqual({ number: summer, reworded, checked: SPRING.effective });
    expect(backwards.inContent(summer)).toEqual({ number: spring, reworded, checked: SUMMER.effective });
  });

  test("a rule that is gone is not taken for the one that has its number", () => {
    expect(openNumbering(stored(SPRING), [], synced(SUMMER)).inCode("900.3").number).toBeUndefined();
    const { inCode } = openNumbering(stored(SUMMER), [], synced(SPRING));
    expect(["900.3", "901", "901.1", "901.2"].map((rule) => inCode(rule).number)).toEqual(Array(4).fill(undefined));
  });

  test("the runner is told every difference and nothing else", () => {
    const renumbering = openNumbering(stored(SPRING), [], synced(SUMMER)).renumbering();
    expect(renumbering).toMatchObject({ "900.3": {}, "901.1": { rule: "902.1" }, "902.1": { reworded: true } });
    expect(renumbering).not.toHaveProperty(["900.1"]);
    expect(openNumbering(stored(SPRING), [], synced(SPRING)).renumbering()).toEqual({});
  });
});

test("citations with no lock beside them are followed by their hashes, and never guessed", () => {
  const citations = ["901.1a", "902.1"].map((rule) => entry(SPRING, rule));
  const found = (reference) =>
    citations.map(({ rule }) => openNumbering(undefined, citations, reference).inContent(rule).number);
  expect(found(synced(SPRING, SUMMER))).toEqual(["902.1a", "903.1"]);
  expect(found(synced(SUMMER))).toEqual(["902.1a", undefined]);
});

test("a lock that is damaged, or from a later release, says what to do", () => {
  expect(() => parseRulesLock('{"version":1,"effective":"2030-03-01"}')).toThrow("damaged");
  expect(() => parseRulesLock("<<<<<<< HEAD")).toThrow("damaged");
  expect(() => parseRulesLock('{"version":2}')).toThrow("Update your clone");
});

const FILES = ["snapshot/comprehensive-rules.txt", "newer/comprehensive-rules-2026-11-06.txt"];

describe.skipIf(lacksOfficial(...FILES))("between the rules of August and November 2026", () => {
  const edition = (at: number) => parseRulesFile(readFileSync(officialFile(FILES[at])), FILES[at]);

  test("November's citations are found in August's rules", () => {
    const { inCode } = openNumbering(stored(edition(1)), [], synced(edition(0)));
    const cited = ["726.2", "726", "712.7", "712.6a", "713.1c", "506.8", "506.6", "713", "702.196a"];
    expect(cited.map((rule) => inCode(rule).number ?? "none").join(" ")).toBe(
      "725.2 725 712.9 712.8a 712.4c 506.7 none none none",
    );
    expect(cited.filter((rule) => inCode(rule).reworded)).toEqual(["712.7", "713.1c"]);
  });

  test("an entry that was written for August keeps its meaning beside this repository's lock", () => {
    const august = ["725.2", "712.9", "712.10"].map((rule) => entry(edition(0), rule));
    const { inContent } = openNumbering(readRulesLock("."), august, synced(edition(1)));
    expect(august.map(({ rule }) => inContent(rule))).toEqual([
      { number: "726.2", reworded: false, checked: "2026-08-07" },
      { number: "712.7", reworded: true, checked: "2026-08-07" },
      { number: "701.27e", reworded: true, checked: "2026-08-07" },
    ]);
  });
});
