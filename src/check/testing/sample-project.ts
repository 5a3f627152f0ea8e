/** A small project with invented cards, rulings and rules, for tests to damage. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { slugOf } from "../../cards/names.ts";
import { cite } from "../../library/cite.ts";
import { relock } from "../../library/relock.ts";
import { openReference } from "../../reference/load.ts";
import type { Edition, OfficialCard, OfficialFace, Reference } from "../../reference/model.ts";
import { rulingId } from "../../reference/ruling-id.ts";
import { CARDS_FILE, FORMAT, RULES_FOLDER } from "../../reference/store.ts";

export type Files = Readonly<Record<string, string | Uint8Array>>;

export const RULING = "The bell's bonus applies to creatures that arrive after it.";
export const OX_RULING = "An Ox is no kind of Cow.";
export const PAGE_FILE = "content/rulings/bonuses/bell.mdx";
export const SCENARIO_FILE = "playgrounds/bonuses/bell.ts";

export const PAGE = `---
title: Does the bell help a creature that arrives later?
description: Yes, at once.
cards:
  - Miller's Bell
rules: [900.10]
proves:
  - ruling: ${rulingId(RULING)}
    claims:
      - The Ox gets the bell's bonus
---

Yes: <Card name="Miller's Bell" /> costs {2}{G} and needs no {T}. See <Rule n="900.1a" /> and [why](#why).

<Playground src="bonuses/bell" />

## Why

<Ruling id="${rulingId(RULING)}" />
`;

export const SCENARIO = `import { expect, scenario } from "judgecall";

export const about = "Miller's Bell";

export default scenario(({ alice }) => {
  alice.put("battlefield", "Miller's Bell");
  const ox = alice.put("battlefield", "Miller's Ox");
  expect(ox.power, "The Ox gets the bell's bonus").toBe(3);
});
`;

/** A folder that is removed when the test ends. */
export function folderWith(files: Files): string {
  const root = mkdtempSync(join(tmpdir(), "judgecall-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

export function writeFiles(root: string, files: Files): void {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
}

export const EDITION: Edition = {
  effective: "2030-01-01",
  glossary: [],
  chapters: [
    {
      number: "9",
      title: "Farming",
      sections: [
        {
          number: "900",
          title: "Bells",
          rules: [
            { number: "900.1", text: "Some artifacts are bells.", examples: [] },
            { number: "900.1a", text: "A bell rings all the time. See rule 900.10.", examples: [] },
            { number: "900.10", text: "Whoever hears a bell is encouraged.", examples: [] },
          ],
        },
      ],
    },
  ],
};

function card(name: string, face: Partial<OfficialFace>, rulings: readonly string[] = []): OfficialCard {
  return {
    ...{ oracleId: name, name, slug: slugOf(name), layout: "normal", keywords: [], tournament: true },
    faces: [{ name, manaCost: "{2}{G}", typeLine: "Artifact", text: "", colors: ["G"], ...face }],
    rulings: rulings.map((text) => ({ id: rulingId(text), dates: ["2030-01-01"], source: "wotc" })),
  };
}

/** Writes a data folder. The options stand for a later sync, after errata or a reworded ruling. */
export function sampleData({ bell = "Creatures you control get +1/+1.", ruling = RULING } = {}): string {
  const cards = [
    card("Miller's Bell", { text: bell }, [ruling]),
    card("Miller's Ox", { typeLine: "Creature — Ox", power: "2", toughness: "4" }, [OX_RULING]),
    card("Miller's Riddle", { text: "Yodel until the cows come home." }),
    card("Miller's Stone", {}, ["The stone does nothing."]),
    card("Wastes", { manaCost: "", typeLine: "Basic Land", colors: [] }),
  ];
  const texts = { [ruling]: "millers-bell", [OX_RULING]: "millers-ox", "The stone does nothing.": "millers-stone" };
  const rulings = Object.entries(texts).map(([text, slug]) => ({ id: rulingId(text), text, cards: [slug] }));
  const header = { format: FORMAT, cards: cards.length, rulings: rulings.length, distinctRulings: rulings.length };
  return folderWith({
    [CARDS_FILE]: [header, ...cards, ...rulings].map((line) => `${JSON.stringify(line)}\n`).join(""),
    [`${RULES_FOLDER}/${EDITION.effective}.json`]: JSON.stringify({ format: FORMAT, edition: EDITION }),
  });
}

/** A project with one sound proof, its citations and its card lock. */
export async function sampleProject(): Promise<{ root: string; reference: Reference }> {
  const root = folderWith({
    "content/rulings/bonuses/topic.yml": "title: Bonuses\ndescription: What makes creatures bigger.\norder: 1\n",
    [PAGE_FILE]: PAGE,
    [SCENARIO_FILE]: SCENARIO,
  });
  const reference = openReference(sampleData());
  await cite(root, reference, [
    ["900.1a", "Bells never stop."],
    ["900.10", "Bells cheer you up."],
  ]);
  await relock(root, reference);
  return { root, reference };
}
