import { expect, test } from "vitest";
import type { Fact } from "../games/facts.ts";
import { clauses, sentences } from "./sentences.ts";

function facts(...all: [subject: string, says: string][]): Fact[] {
  const plain = {
    key: "",
    kind: "move",
    detail: "",
    amount: 1,
    about: "",
    by: [],
    quiet: false,
    at: 0,
    until: 0,
  } as const;
  return all.map(([subject, says]) => ({ ...plain, subject, says }));
}

test("facts in a row about one thing share its name, and a repeated verb", () => {
  expect(
    sentences(facts(["Alice", "creates a Clue token"], ["Alice", "creates a Food token"], ["Alice", "scries"])),
  ).toEqual(["Alice creates a Clue token and a Food token, and scries."]);
});

test("things of which the same is said share the words, in the plural", () => {
  expect(clauses(facts(["Ox", "is destroyed"], ["Elk", "is destroyed"]))).toEqual(["Ox and Elk are destroyed"]);
  expect(clauses(facts(["Alice", "draws 2 cards"], ["Bob", "draws 2 cards"]))).toEqual([
    "Alice and Bob each draw 2 cards",
  ]);
});

test("what would happen is said with the bare verb", () => {
  const verbs = ["dies", "goes to exile", "has flying", "is 2/2", "copies it", "searches", "doesn't pay {1}"];
  expect(verbs.flatMap((says) => clauses(facts(["Ox", says]), "would"))).toEqual(
    ["die", "go to exile", "have flying", "be 2/2", "copy it", "search", "not pay {1}"].map(
      (words) => `Ox would ${words}`,
    ),
  );
});
