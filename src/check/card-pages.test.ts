import { describe, expect, test } from "vitest";
import { formatFinding } from "../library/finding.ts";
import { readLibrary } from "../library/load.ts";
import { rulingId } from "../reference/ruling-id.ts";
import { check } from "./check.ts";
import { OX_RULING, RULING, sampleProject, writeFiles } from "./testing/sample-project.ts";

const PAGE_FILE = "content/rulings/cards/millers-bell.mdx";
const GAMES_FILE = "playgrounds/cards/millers-bell.ts";

const PAGE = `---
title: Rulings on Miller's Bell
description: Played out.
cards: [Miller's Bell, Miller's Ox]
proves:
  - ruling: ${rulingId(RULING)}
    claims: [The late Ox is bigger]
cannotShow:
  - ruling: ${rulingId(OX_RULING)}
    reason: It is about farming.
---

<Playground src="cards/millers-bell#lateOx" />

<Playground src="cards/millers-bell#twoBells" />
`;

const GAMES = `import { expect, scenario } from "judgecall";

export const about = "Miller's Bell";

export const lateOx = scenario(({ alice }) => {
  alice.put("battlefield", "Miller's Bell");
  expect(alice.put("battlefield", "Miller's Ox").power, "The late Ox is bigger").toBe(3);
});

export const twoBells = scenario(({ alice }) => {
  alice.put("battlefield", "Miller's Bell");
  alice.put("battlefield", "Miller's Bell");
  expect(alice.put("battlefield", "Miller's Ox").power, "Two bells add up").toBe(4);
});
`;

async function checked(page = PAGE, games = GAMES) {
  const { root, reference } = await sampleProject();
  writeFiles(root, { [PAGE_FILE]: page, [GAMES_FILE]: games });
  const verdict = check(root, reference);
  return { root, verdict, problems: verdict.findings.map(formatFinding) };
}

test("a card's page needs no topic, and each of its named games is a scenario", async () => {
  const { root, verdict } = await checked();
  expect(verdict).toMatchObject({ findings: [], pages: 2, scenarios: 3 });
  const { library } = readLibrary(root);
  expect(library.topics.map(({ slug }) => slug)).toEqual(["bonuses"]);
  expect(library.pages.at(-1)).toMatchObject({ kind: "card", url: "/rulings/cards/millers-bell/" });
  expect(library.unshowable.get(rulingId(OX_RULING))).toBe("It is about farming.");
});

describe("a problem in a named game is reported at its line in the file", () => {
  test("a false claim", async () => {
    const { problems } = await checked(PAGE, GAMES.replace("toBe(4)", "toBe(5)"));
    expect(problems).toEqual([expect.stringContaining(`${GAMES_FILE}:13  The claim "Two bells add up" is false`)]);
  });

  test("a game that passes with the card blanked", async () => {
    const { problems } = await checked(PAGE, GAMES.replace("toBe(4)", "toBeGreaterThan(1)"));
    expect(problems).toEqual([expect.stringContaining(`${GAMES_FILE}:10  The scenario still passes`)]);
  });

  test("a game that is renamed", async () => {
    const { problems } = await checked(PAGE, GAMES.replace("twoBells", "twoBell"));
    expect(problems).toEqual([
      expect.stringMatching(/mdx:15 .*has no game "cards\/millers-bell#twoBells".*"cards\/millers-bell#twoBell"/),
      expect.stringContaining(`${GAMES_FILE}:10  No page shows this scenario.`),
    ]);
  });

  test("a syntax error", async () => {
    const { problems } = await checked(PAGE, GAMES.replace("toBe(4)", "toBe(4"));
    expect(problems).toEqual([expect.stringContaining(`${GAMES_FILE}:13  Syntax error`)]);
  });
});

test("a ruling that has a proof can't be listed as one that no game can show", async () => {
  const { problems } = await checked(PAGE.replace(rulingId(OX_RULING), rulingId(RULING)));
  expect(problems).toEqual([expect.stringMatching(/mdx:9 .*listed as one that no game can show, but .* proves it/)]);
});
