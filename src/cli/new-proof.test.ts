import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../check/check.ts";
import { OX_RULING, SCENARIO, SCENARIO_FILE, sampleProject } from "../check/testing/sample-project.ts";
import { createCatalog } from "../library/catalog.ts";
import { readLibrary } from "../library/load.ts";
import { rulingId } from "../reference/ruling-id.ts";
import { askForDraft, writeDraft } from "./new-proof.ts";

async function converse(answers: string[], canRetry = false) {
  const { root, reference } = await sampleProject();
  const said: string[] = [];
  const sources = { reference, catalog: createCatalog(reference, []), library: readLibrary(root).library };
  const draft = await askForDraft({}, sources, {
    ask: async () => answers.shift(),
    say: (text) => said.push(text),
    canRetry,
  });
  return { root, reference, draft, said: said.join("\n") };
}

test("asks again after a slip, and writes a proof in which only the author's part is left to do", async () => {
  const { root, reference, draft, said } = await converse(
    ["millers ax", "millers ox", "7", "1", "Farm Life", "Is it?", "ox"],
    true,
  );
  expect(said).toContain('Did you mean "Miller\'s Ox"?');
  expect(draft).toMatchObject({ card: "Miller's Ox", ruling: rulingId(OX_RULING), title: "Is it?" });
  expect(writeDraft(root, draft)).toEqual([
    "content/rulings/farm-life/ox.mdx",
    "playgrounds/farm-life/ox.ts",
    "content/rulings/farm-life/topic.yml",
  ]);
  const left = check(root, reference).findings.map(({ message }) => message.replace(/ with the text.*/, ""));
  expect(new Set(left)).toEqual(new Set(["This is still a placeholder.", "The scenario still passes"]));
});

test("refuses to overwrite", async () => {
  const { root, draft } = await converse(["Miller's Bell", "", "bonuses", "", "bell"]);
  expect(() => writeDraft(root, draft)).toThrow("already exists");
  expect(readFileSync(join(root, SCENARIO_FILE), "utf8")).toBe(SCENARIO);
});

test("refuses a card that the engine can't play, and ends when the answers run out", async () => {
  await expect(converse(["Miller's Riddle"])).rejects.toThrow("can't play");
  await expect(converse([], true)).rejects.toThrow("Name a card");
});
