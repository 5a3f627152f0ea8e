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
import {
  PAGE,
  PAGE_FILE,
  RULING,
  SCENARIO_FILE,
  sampleData,
  sampleProject,
  writeFiles,
} from "./testing/sample-project.ts";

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

test.each([
  ["rests on another card that has the ruling", "Miller's Stone", 3, false, 0],
  ["does so, and the first takes either card", "Miller's Stone", 3, true, 1],
  ["rests on the same card", "Miller's Bell", 3, false, 1],
  ["rests on no card that has the ruling", "Wastes", 2, false, 1],
])("the cards that a ruling is played with, when its second game %s", async (_, other, power, takesCard, played) => {
  const { root } = await sampleProject();
  const game = (name, power, claim, options = "{}") => `scenario(({ alice${name === "card.name" ? ", card" : ""} }) => {
  alice.put("battlefield", ${name});
  expect(alice.put("battlefield", "Miller's Ox").power, "${claim}").toBe(${power});
}, ${options});`;
  const claim = "The Ox gets the bell's bonus";
  const first = takesCard
    ? game("card.name", 3, claim, `{ card: "Miller's Bell" }`)
    : game(`"Miller's Bell"`, 3, claim);
  const file = (script) => `import { expect, scenario } from "judgecall";\nexport default ${script}\n`;
  writeFiles(root, {
    [SCENARIO_FILE]: file(first),
    "playgrounds/bonuses/other.ts": file(game(`"${other}"`, power, "Second")),
    [PAGE_FILE]: `${PAGE.replace(claim, `${claim}\n      - Second`)}\n<Playground src="bonuses/other" />\n`,
  });
  const project = openProject(root, dataWithStone("Oxen you control get +1/+0."));
  expect(["bell", "other"].map((id) => project.scenario(`bonuses/${id}`).report.status)).toEqual(["passed", "passed"]);
  expect(ownCardCoverage(project, project.content.library).covered).toBe(played);
});
