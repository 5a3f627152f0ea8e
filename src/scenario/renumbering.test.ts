import { expect, test } from "vitest";
import { loadCatalog } from "../library/catalog.ts";
import formerNumbers from "./former-numbers.json" with { type: "json" };
import { numbersOf, type Renumbering, renumberText } from "./renumbering.ts";
import { runScenario } from "./run.ts";

/** Alice plays a land, and `again` would play a second. */
function secondLand(statement: string, renumbering?: Renumbering) {
  const source = `import { expectIllegal, scenario } from "judgecall";
    export default scenario(({ alice }) => {
      alice.play(alice.put("hand", "Forest"));
      const again = () => alice.play(alice.put("hand", "Island"));
      ${statement}
    });`;
  return runScenario(source, { cards: loadCatalog().lookup, renumbering });
}

const RULE = secondLand("again();").problem.rule;

test("a refusal has the synced edition's number in its problem, its message, its step and the list of rules", () => {
  const { problem, message, steps, rules } = secondLand("again();", { [RULE]: { rule: "999.1", reworded: true } });
  expect([problem, steps.at(-1)]).toMatchObject(Array(2).fill({ rule: "999.1", reworded: true }));
  expect(message).toContain("(rule 999.1)");
  expect(rules).toContain("999.1");
  expect(rules).not.toContain(RULE);
});

test("a rule that the synced edition lacks is not cited", () => {
  const { problem, steps } = secondLand("again();", { [RULE]: {} });
  expect([problem.rule, steps.at(-1).rule]).toEqual([undefined, undefined]);
});

test("a permanent's layers follow too", () => {
  const [{ rule }] = secondLand("").objects.find(({ name }) => name === "Forest").layers;
  const moved = secondLand("", { [rule]: { rule: "999.2" } }).objects.find(({ name }) => name === "Forest");
  expect(moved.layers[0].rule).toBe("999.2");
});

test("expectIllegal takes the engine's number or the synced one, and no other", () => {
  const statusWith = (rule) => secondLand(`expectIllegal(again, "${rule}");`, { [RULE]: { rule: "999.1a" } }).status;
  expect([RULE, "999.1a", "999.1", "999"].map(statusWith)).toEqual(Array(4).fill("passed"));
  expect(["999.1b", "999.10", "998"].map(statusWith)).toEqual(Array(3).fill("failed"));
});

test("a claim that gives the engine's number shows the synced one on both sides", () => {
  const [claim] = secondLand(`expectIllegal(again, "${RULE}");`, { [RULE]: { rule: "999.1" } }).claims;
  expect([claim.expected, claim.actual]).toEqual(Array(2).fill("illegal under rule 999.1"));
});

test("a rule answers to the number that it had in the first release", () => {
  // The monarch's draw, under its number of August 2026. It is built from parts so that no migration rewrites it.
  const released = ["725", "2"].join(".");
  const answering = Object.keys(formerNumbers).filter(
    (rule) => rule !== released && numbersOf(rule, {}).includes(released),
  );
  expect(answering).toContain("726.2");
  expect(answering).not.toContain("726.1");
});

test("numbers inside a sentence follow", () => {
  const renumbering = { "999.1": { rule: "999.2" }, "999.2": { rule: "999.3" }, "999.3": {} };
  expect(renumberText("No (999.1, 999.2); see 999.3 and 999.4.", renumbering)).toBe(
    "No (999.2, 999.3); see 999.3 of another edition and 999.4.",
  );
});
