import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LOCK_FILE } from "../library/card-lock.ts";
import { formatFinding } from "../library/finding.ts";
import { relock } from "../library/relock.ts";
import { openReference } from "../reference/load.ts";
import { rulingId } from "../reference/ruling-id.ts";
import { annotation } from "./annotation.ts";
import { check } from "./check.ts";
import {
  type Files,
  folderWith,
  PAGE,
  PAGE_FILE,
  RULING,
  SCENARIO,
  SCENARIO_FILE,
  sampleData,
  sampleProject,
  writeFiles,
} from "./testing/sample-project.ts";

const ID = rulingId(RULING);

async function problemsAfter(files: Files, { data = true, paths = [] as string[] } = {}) {
  const { root, reference } = await sampleProject();
  writeFiles(root, files);
  return check(root, data ? reference : openReference(folderWith({})), paths).findings.map(formatFinding);
}

const at = (file: string, line: number, words: string) =>
  expect.stringMatching(
    new RegExp(`^${file}:${line}  .*${words.replace(/[.?*+()[\]{}\\]/g, "\\$&").replaceAll("…", ".*")}`),
  );

test("a sound proof has no problems, with the data or without, where it says what it skipped", async () => {
  const { root, reference } = await sampleProject();
  expect(check(root, reference)).toEqual({ findings: [], skipped: [], pages: 1, scenarios: 1 });
  writeFiles(root, { [PAGE_FILE]: `${PAGE}\n<Card name="Miller's Stone" />\n` });
  const bare = check(root, openReference(folderWith({})));
  expect(bare.findings).toEqual([]);
  expect(bare.skipped.join("\n")).toMatch(/rules exist.*\n.*rulings exist.*\n.*card lock.*\n.*Miller's Stone/);
});

describe("a page", () => {
  test.each([
    ["an unknown field", "cards:", "crads:", 4, 'Did you mean "cards"?'],
    ["a missing field", "description: Yes, at once.\n", "", 1, '"description" is missing'],
    ["an unquoted colon", "Yes, at once.", "Yes: at once.", 3, "double quotes"],
    ["a list that isn't one", "rules: [900.10]", "rules: 900.10", 6, "Write a list"],
    ["no frontmatter", /^---[\s\S]*?---\n/, "", 1, "no frontmatter"],
    ["an unclosed tag", "## Why", '<Card name="Miller\'s Ox">\n\n## Why', 17, "not valid MDX"],
    ["a no-break space in a list's mark", "## Why", "-\u00a0One\n\n## Why", 17, "ordinary space"],
    ["braces that are no symbol", "{T}", "{2G}", 13, "Write {2}{G}."],
    ["an unknown component", "<Rule ", "<rule ", 13, 'Did you mean "Rule"?'],
    ["an unknown attribute", '<Rule n="900.1a"', '<Rule n="900.1a" qoute', 13, 'no "qoute"'],
    [
      "an unknown card in the frontmatter",
      "  - Miller's Bell",
      "  - Miller's Ball",
      5,
      'Did you mean "Miller\'s Bell"?',
    ],
    [
      "an unknown card in the prose",
      'name="Miller\'s Bell"',
      'name="Millers Bel"',
      13,
      'Did you mean "Miller\'s Bell"?',
    ],
    ["an unknown rule", "900.1a", "900.1b", 13, "have no 900.1b…900.1 ends at 900.1a"],
    ["a rule with no citation", "[900.10]", "[900.1]", 6, "npm run cite -- 900.1 "],
    ["a mistyped ruling", `id="${ID}"`, `id="${ID.slice(1)}"`, 19, `Did you mean "${ID}"?`],
    ["another card's ruling", `ruling: ${ID}`, `ruling: ${rulingId("The stone does nothing.")}`, 8, "Miller's Stone"],
    ["a tie to no claim", "gets the bell's bonus", "has a bonus", 10, 'Did you mean "The Ox gets the bell\'s bonus"?'],
    ["a broken link", "(#why)", "(/rulings/bonus/bell/)", 13, 'Did you mean "/rulings/bonuses/bell/"?'],
    ["a broken anchor", "(#why)", "(../bell/#wy)", 13, 'Did you mean "why"?'],
    ["a link that only the official data fills", "(#why)", "(/cards/millers-stone/)", 13, "<Card name="],
    ["a placeholder", "Yes: ", "TODO: ", 13, "placeholder"],
  ])("with %s", async (_, from, to, line, words) => {
    expect(await problemsAfter({ [PAGE_FILE]: PAGE.replace(from, to) })).toEqual([at(PAGE_FILE, line, words)]);
  });

  test("that embeds a missing scenario leaves the real one unused", async () => {
    expect(await problemsAfter({ [PAGE_FILE]: PAGE.replace("bonuses/bell", "bonuses/bell.ts") })).toEqual([
      at(PAGE_FILE, 15, 'Did you mean "bonuses/bell"?'),
      at(SCENARIO_FILE, 1, "No page shows"),
    ]);
  });

  test("in the wrong place, or in a topic with no title", async () => {
    const files = { "content/rulings/Bell Page.mdx": PAGE, "content/rulings/other/bell.mdx": PAGE };
    expect(await problemsAfter(files)).toEqual([
      at("content/rulings/Bell Page.mdx", 1, "can't be given an address"),
      at("content/rulings/other/topic.yml", 1, "has no title"),
    ]);
  });

  test("saved as UTF-16 is refused, since the build would garble it", async () => {
    const saved = Buffer.from(`\uFEFF${PAGE}`, "utf16le");
    expect(await problemsAfter({ [PAGE_FILE]: saved })).toEqual([at(PAGE_FILE, 1, "Save it as UTF-8")]);
  });

  test("whose ruling was reworded is pointed to the new one", async () => {
    const { root } = await sampleProject();
    const ruling = "The bonus of the bell also applies to a creature that arrives later.";
    const problems = check(root, openReference(sampleData({ ruling }))).findings.map(formatFinding);
    expect(problems).toEqual([8, 19].map((line) => at(PAGE_FILE, line, `reworded or withdrawn…${rulingId(ruling)}`)));
  });
});

describe("a scenario", () => {
  test.each([
    ["names no card", /export const about.*/, "", 1, "doesn't name the card"],
    ["is about a card that it never uses", 'about = "Miller\'s Bell"', 'about = "Miller\'s Stone"', 3, "never uses"],
    ["passes with its card blanked", /ox.power(.*)3/, "ox.zone$1'battlefield'", 3, "still passes"],
    [
      "needs only one of its two cards",
      '= "Miller\'s Bell"',
      '= ["Miller\'s Bell", "Miller\'s Ox"]',
      3,
      "Miller's Ox blanked",
    ],
    ["has an expect with no matcher", ".toBe(3)", "", 8, "claims nothing"],
    [
      "names no rule for an illegal action",
      /\{ expect,([\s\S]*)expect\(.*/,
      "{ expectIllegal,$1expectIllegal(() => alice.cast(ox));",
      8,
      "doesn't name its rule",
    ],
    ["makes no claim", /expect\(.*/, "", 1, "makes no claim"],
    ["misspells a card", "Miller's Ox", "Miller's Ax", 7, 'Did you mean "Miller\'s Ox"?'],
    ["uses a card that can't be read", "Miller's Ox", "Miller's Riddle", 7, "Miller's Riddle"],
    ["can't be parsed", "const ox =", "const ox ox =", 7, ""],
  ])("that %s", async (_, from, to, line, words) => {
    const problems = await problemsAfter({ [SCENARIO_FILE]: SCENARIO.replace(from, to) });
    expect(problems).toContainEqual(at(SCENARIO_FILE, line, words));
  });

  test("with a false claim fails, and so does the tie that rests on it", async () => {
    expect(await problemsAfter({ [SCENARIO_FILE]: SCENARIO.replace("toBe(3)", "toBe(4)") })).toEqual([
      at(PAGE_FILE, 10, "which is false"),
      at(SCENARIO_FILE, 8, "expected 4, got 3"),
    ]);
  });
});

test("a named game beside a default export is never played, which is a problem", async () => {
  expect(await problemsAfter({ [SCENARIO_FILE]: `${SCENARIO}export const late = scenario(() => {});\n` })).toEqual([
    at(SCENARIO_FILE, 10, 'The game "late" is never played'),
  ]);
});

describe("the card lock", () => {
  const withStone = SCENARIO.replace("  const ox", '  alice.put("hand", "Miller\'s Stone");\n  const ox');

  test("lacks a new card until it is written again, and then has one too many without it", async () => {
    const { root, reference } = await sampleProject();
    writeFiles(root, { [SCENARIO_FILE]: withStone });
    expect(check(root, reference).findings.map(formatFinding)).toEqual([at(LOCK_FILE, 1, "lacks Miller's Stone")]);
    expect(await relock(root, reference)).toMatchObject({ added: ["Miller's Stone"], removed: [] });
    expect(check(root, reference).findings).toEqual([]);
    writeFiles(root, { [SCENARIO_FILE]: SCENARIO });
    expect(check(root, reference).findings.map(formatFinding)).toEqual([
      at(LOCK_FILE, 4, "nothing uses Miller's Stone"),
    ]);
  });

  test("is where a new card is missing from, without the data", async () => {
    expect(await problemsAfter({ [SCENARIO_FILE]: withStone }, { data: false })).toEqual([
      at(SCENARIO_FILE, 7, "npm run sync…npm run lock"),
    ]);
  });

  test("goes stale with errata", async () => {
    const { root } = await sampleProject();
    const errata = openReference(sampleData({ bell: "Creatures you control get +1/+2." }));
    expect(check(root, errata).findings.map(formatFinding)).toEqual([at(LOCK_FILE, 2, "changed Miller's Bell")]);
  });

  test("holds no Oracle text, and loses no card while a scenario is broken", async () => {
    const { root, reference } = await sampleProject();
    const before = readFileSync(join(root, LOCK_FILE), "utf8");
    expect(before).not.toContain("Creatures you control");
    writeFiles(root, { [SCENARIO_FILE]: "not a script" });
    expect((await relock(root, reference)).findings).toHaveLength(1);
    expect(readFileSync(join(root, LOCK_FILE), "utf8")).toBe(before);
  });

  test("damaged by a merge is one problem", async () => {
    expect(await problemsAfter({ [LOCK_FILE]: "<<<<<<< HEAD\n" }, { data: false })).toEqual([
      at(LOCK_FILE, 1, "damaged"),
    ]);
  });
});

test("a rule that the engine cites must be listed, but not one in its tests", async () => {
  const code = '// 900.1: bells.\nnote("900.1");\nnote("900.10");\n';
  expect(await problemsAfter({ "src/core/bell.ts": code, "src/core/bell.test.ts": code })).toEqual([
    at("src/core/bell.ts", 2, "900.1 is not in the citations"),
  ]);
});

test("a BOM, CRLF, curly apostrophes and other letter cases change nothing", async () => {
  const windows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const page = PAGE.replaceAll("Miller's Bell", "MILLER’S bell")
    .replace("bell's bonus", "bell’s bonus")
    .replace("900.1a", "900.1A");
  const scenario = SCENARIO.replaceAll("Miller's", "miller’s");
  for (const data of [true, false]) {
    expect(await problemsAfter({ [PAGE_FILE]: windows(page), [SCENARIO_FILE]: windows(scenario) }, { data })).toEqual(
      [],
    );
  }
  const broken = PAGE.replace("900.1a", "900.1b");
  expect(await problemsAfter({ [PAGE_FILE]: windows(broken) })).toEqual(await problemsAfter({ [PAGE_FILE]: broken }));
});

test("paths limit the check to some pages and their scenarios", async () => {
  const files = {
    "content/guides/other.mdx": "No frontmatter.",
    [SCENARIO_FILE]: SCENARIO.replace(/export const.*/, ""),
  };
  expect(await problemsAfter(files, { paths: ["content/guides"] })).toEqual([at("content/guides/other.mdx", 1, "")]);
  expect(await problemsAfter(files, { paths: [PAGE_FILE] })).toEqual([at(SCENARIO_FILE, 1, "")]);
  await expect(problemsAfter(files, { paths: ["content/nothing"] })).rejects.toThrow("has no content/nothing");
});

test("an annotation can't be broken out of", () => {
  const finding = { file: "a,b.mdx", line: 3, message: "100%\n::stop-commands::x", fix: "Mend it." };
  expect(annotation(finding)).toBe("::error file=a%2Cb.mdx,line=3::100%25%0A::stop-commands::x Mend it.");
});
