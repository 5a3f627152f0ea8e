import { expect, test } from "vitest";
import { runProof, scenarioIds } from "../library/proofs.ts";
import { Chance } from "./chance.ts";
import { leakIn, sentencesOf } from "./leaks.ts";
import { Referee } from "./referee.ts";
import { sample } from "./sweep.ts";

test.each([
  "Hill Giant doesn't untap for as long as this object is tapped.",
  "Mimic Vat: Exile the objects involved?",
  "Wastes ×40 and Stomp each deals damage that can't be prevented.",
  "Nothing else can happen until Alice answers, with choose(...): Shock: choose any target.",
  "Layer 4, timestamp 42",
  "Endless One enters → Endless One enters",
  "Alice chooses the mode: Destroy target land..",
  "Alice gains undefined life.",
])("a player wouldn't say: %s", (sentence) => {
  expect(leakIn(sentence)).toBeDefined();
});

test("the sweep reports a leak, and lets a player's sentence pass", () => {
  const referee = new Referee(new Chance(1, "leaks"), new Set());
  referee.proofread("casting", ["Alice casts Shock, targeting Bob.", "Tap that object?"]);
  expect(referee.findings).toEqual([
    { kind: "wording", message: "It shows something that has a name: Tap that object?", during: "casting" },
  ]);
});

test("a sample of the proofs tells its stories and explains its cards without a leak", () => {
  const sentences = sample(scenarioIds(process.cwd()), 40, 1).flatMap((id) => {
    const { steps, objects } = runProof(id).report;
    return [
      ...steps.filter(({ kind }) => kind !== "claim").flatMap(sentencesOf),
      ...objects.flatMap(({ layers, remarks = [] }) => [...layers, ...remarks].map(({ text }) => text)),
    ];
  });
  expect(sentences.length).toBeGreaterThan(500);
  expect(sentences.filter(leakIn)).toEqual([]);
});
