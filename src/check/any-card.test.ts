import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatFinding } from "../library/finding.ts";
import { relock } from "../library/relock.ts";
import { ownCardCoverage } from "../library/ruling-coverage.ts";
import { openReference } from "../reference/load.ts";
import { rulingId } from "../reference/ruling-id.ts";
import { CARDS_FILE } from "../reference/store.ts";
import { check } from "./check.ts";
import { openProject } from "./project.ts";
import { RULING, SCENARIO_FILE, sampleData, sampleProject, writeFiles } from "./testing/sample-project.ts";

/** The sample data, in which the stone has the bell's ruling too, and this text. */
function dataWithStone(text) {
  const folder = sampleData();
  const id = rulingId(RULING);
  const records = readFileSync(join(folder, CARDS_FILE), "utf8").trim().split("\n").map(JSON.parse);
  const stone = records.find(({ slug }) => slug === "millers-stone");
  stone.faces[0].text = text;
  stone.rulings[0].id = id;
  records.find((record) => record.id === id).cards.push(stone.slug);
  writeFiles(folder, { [CARDS_FILE]: records.map((record) => `${JSON.stringify(record)}\n`).join("") });
  return openReference(folder);
}

async function withStone(text, { fits = "true", when = "true" } = {}) {
  const { root } = await sampleProject();
  const reference = dataWithStone(text);
  writeFiles(root, {
    [SCENARIO_FILE]: `import { expect, scenario } from "judgecall";

export default scenario(({ alice, card }) => {
  alice.put("battlefield", card.name);
  const ox = alice.put("battlefield", "Miller's Ox");
  if (${when}) expect(ox.power, "The Ox gets the bell's bonus").toBe(3);
}, { card: "Miller's Bell", fits: (card) => ${fits} });
`,
  });
  await relock(root, reference);
  const project = openProject(root, reference);
  const problems = check(root, reference).findings.map(formatFinding);
  return { problems, played: ownCardCoverage(project, project.content.library).covered };
}

test("a ruling is played with each card that fits and passes", async () => {
  expect(await withStone("Oxen you control get +1/+0.")).toEqual({ problems: [], played: 2 });
});

test("a card that doesn't fit is no problem, and doesn't count", async () => {
  expect(await withStone("", { fits: 'card.name.endsWith("Bell")' })).toEqual({ problems: [], played: 1 });
});

test("a card that fits and fails is an error", async () => {
  expect(await withStone("Creatures you control get +2/+2.")).toEqual({
    problems: [expect.stringMatching(/bell\.ts:6 {2}Miller's Stone fits this game, but fails it\..*expected 3, got 4/)],
    played: 1,
  });
});

test("so is a tied claim that the game skips for a card", async () => {
  const { problems } = await withStone("", { when: 'card.name.endsWith("Bell")' });
  expect(problems).toEqual([expect.stringMatching(/Miller's Stone fits.*is never made/)]);
});
