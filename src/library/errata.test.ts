import { expect, test } from "vitest";
import { SCENARIO, SCENARIO_FILE, sampleData, sampleProject } from "../check/testing/sample-project.ts";
import { openReference } from "../reference/load.ts";
import { readLock } from "./card-lock.ts";
import { createCatalog } from "./catalog.ts";
import { judgeRun } from "./errata.ts";
import { runSource } from "./proofs.ts";
import { relock } from "./relock.ts";

const BIGGER = "Creatures you control get +2/+2.";

async function judged(bell: string | undefined, power: number) {
  const { root } = await sampleProject();
  const catalog = createCatalog(openReference(sampleData({ bell })), readLock(root));
  const run = (cards) => runSource(SCENARIO.replace("toBe(3)", `toBe(${power})`), { cards });
  const { report, errata } = judgeRun(run(catalog.lookup), catalog, run);
  return [report.status, errata];
}

test.each([
  ["no errata", undefined, 3, ["passed", undefined]],
  ["errata that leave the claim true", "Creatures you control get +1/+2.", 3, ["passed", undefined]],
  ["errata that make it false", BIGGER, 3, ["passed", ["Miller's Bell"]]],
  ["errata that make the card unplayable", "Yodel until dawn.", 3, ["passed", ["Miller's Bell"]]],
  ["a claim that is false either way", BIGGER, 9, ["failed", undefined]],
  ["a claim that is false on the locked cards alone", BIGGER, 4, ["failed", undefined]],
])("a proof with %s", async (_, bell, power, outcome) => {
  expect(await judged(bell, power)).toEqual(outcome);
});

test("locking the cards after errata keeps the reading that someone else's proof needs, and says so", async () => {
  const { root } = await sampleProject();
  const before = readLock(root);
  const { findings, changed } = await relock(root, openReference(sampleData({ bell: BIGGER })));
  expect(findings).toMatchObject([
    { file: SCENARIO_FILE, message: expect.stringContaining("Miller's Bell as locked") },
  ]);
  expect([changed, readLock(root)]).toEqual([[], before]);
});
