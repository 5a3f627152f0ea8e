import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lacksOfficial, officialFile } from "../../../tests/support/official-files.ts";
import { DataError } from "../data-error.ts";
import { decodeText } from "../decode-text.ts";
import { rulesOf, sectionsOf } from "../edition.ts";
import { parseRulesFile } from "./rules-file.ts";

const TEXT = readFileSync("tests/fixtures/data-sources/MagicCompRules 20310203.txt", "utf8");
const read = (content) => parseRulesFile(Buffer.from(content), "rules.txt");
const edition = read(TEXT);

test("reads the date in the text, every rule, its paragraphs and examples, and the whole glossary", () => {
  expect(edition.effective).toBe("2031-02-01");
  expect(sectionsOf(edition).map(({ title }) => title)).toEqual(["General", "Pot vs. Mat", "Keyword Abilities"]);
  expect(
    rulesOf(edition)
      .map(({ number }) => number)
      .join(" "),
  ).toBe("100.1 100.1a 100.1aa 101.1 101.2 702.1 702.2 702.2a");
  expect(rulesOf(edition)[1]).toEqual({
    number: "100.1a",
    text: "A wink that leaves the mat is put back at the edge. See rule 101.1.\nNobody may move the pot to fetch it.",
    examples: ["A blue wink rolls under the sofa. It’s put back.", "A red wink lands in the tea. It’s dried first."],
  });
  expect(edition.glossary.slice(1)).toEqual([
    { term: "Squop!", text: "1. To cover a wink.\n2. The shot that does so." },
    { term: "Wink", text: "A small disc. See section 1, “Basics.”" },
  ]);
});

const utf16 = (text) => Buffer.from(text, "utf16le");
const windows1252 = { "’": "\x92", "“": "\x93", "”": "\x94", "—": "\x97" };

test.each(
  Object.entries({
    "a byte order mark": `\ufeff${TEXT}`,
    "UTF-16LE": utf16(`\ufeff${TEXT}`),
    "UTF-16BE": utf16(`\ufeff${TEXT}`).swap16(),
    "UTF-16 without a mark": utf16(TEXT).swap16(),
    "Windows-1252": Buffer.from(
      TEXT.replace(/[’“”—]/g, (mark) => windows1252[mark]),
      "latin1",
    ),
    CRLF: TEXT.replaceAll("\n", "\r\n"),
    "bare CR": TEXT.replaceAll("\n", "\r"),
    "doubled CR": TEXT.replaceAll("\n", "\r\r\n"),
    "U+2028": TEXT.replaceAll("\n", "\u2028"),
    "non-breaking spaces": TEXT.replaceAll(" ", "\u00a0").replaceAll("\n\n", "\n\u00a0\n"),
    "no blank lines": TEXT.replaceAll("\n\n", "\n"),
    "indented lines": TEXT.replaceAll("\n", "\n\t "),
    "a missing dot": TEXT.replace(/^([\d.]*\d)\. (?!To|The shot)/gm, "$1 "),
    "an extra dot": TEXT.replace(/^(\d{3}\.\d[a-z]+) /gm, "$1. "),
    "a missing space": TEXT.replace(/^(\d{3}\.[\da-z.]*) /gm, "$1"),
    "an extra space": TEXT.replace(/^(\d{3}\.\d)\. /gm, "$1 .  "),
    "a line wrapped before a rule number": TEXT.replace("See rule 101.1.\n", "See rule\n  101.1.\n").replace(
      "be played",
      "be\n  played",
    ),
  }),
)("reads the same edition with %s", (_, content) => expect(read(content)).toEqual(edition));

test.each([
  ["101.1.", /rules.txt:\d+ {2}Rule 101.1 appears a second time; the first is on line \d+.*--force/],
  ["110.2.", /rules.txt:\d+ {2}Rule 110.2 stands in section 101/],
])("a rule misnumbered as %s is refused, or kept with the rule before it if that is overridden", (number, message) => {
  const misprinted = TEXT.replace("101.2.", number);
  expect(() => read(misprinted)).toThrow(message);
  const forced = parseRulesFile(Buffer.from(misprinted), "rules.txt", () => {});
  expect(rulesOf(forced)[3].text).toContain(`match.\n${number} Whoever knocks`);
});

test.each([
  ["", /rules.txt {2}The file is empty/],
  ["<!doctype html><title>404</title>", /web page/],
  ["%PDF-1.7", /a PDF/],
  ['{"object":"card"}', /No numbered rules/],
  [TEXT.replace("February 1", "February 31"), /not a date/],
  [TEXT.replace(/These rules.*/, ""), /No line says/],
  [TEXT.replace(/101\. Pot vs\. Mat\n\n101\.1.*forfeits\./s, ""), /rules.txt:13 .*Pot vs. Mat.*missing/],
  [TEXT.replace("101. Pot vs. Mat\n\n101.1", "101.1"), /101.1 has no section heading/],
  [Buffer.from(TEXT).toString("latin1").replaceAll("\x80", "€"), /garbled/],
])("refuses bad file %#", (content, message) => expect(() => read(content)).toThrow(message));

test("refuses the file cut at any byte before its credits", () => {
  const bytes = Buffer.from(TEXT);
  for (let end = 0; end < bytes.lastIndexOf("Credits") + 6; end++)
    expect(() => read(bytes.subarray(0, end))).toThrow(DataError);
});

test("any mutation gives a sound edition or a clear refusal", async () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 6 }),
    fc.constantFrom(
      "\n",
      "\n\n",
      "100.1 ",
      "Glossary",
      "Credits",
      "Example:",
      "7. A\n",
      ".".repeat(5000),
      " 1".repeat(5000),
    ),
  );
  const edits = fc.array(fc.tuple(fc.nat(TEXT.length), fc.nat(60), piece), { minLength: 1, maxLength: 4 });
  const outcomes = new Set();
  await fc.assert(
    fc.property(edits, (list) => {
      const text = list.reduce((sofar, [at, cut, put]) => sofar.slice(0, at) + put + sofar.slice(at + cut), TEXT);
      let result: ReturnType<typeof read>;
      try {
        result = read(text);
      } catch (error) {
        outcomes.add("refused");
        expect(error).toBeInstanceOf(DataError);
        expect(error.message).toMatch(/^rules\.txt/);
        return;
      }
      outcomes.add("read");
      const numbers = rulesOf(result).map(({ number }) => number);
      expect(new Set(numbers).size).toBe(numbers.length);
      for (const section of sectionsOf(result))
        for (const rule of section.rules) expect(rule.number.slice(0, 3)).toBe(section.number);
      for (const entry of result.glossary) expect(entry.text).not.toBe("");
    }),
    { seed: 702, numRuns: 1500 },
  );
  expect(outcomes.size).toBe(2);
});

describe("the official editions", () => {
  test.for([
    ...["2017-08-25", "2022-11-18", "2026-01-16", "2026-04-17"].map((date) => [date, `editions/${date}.txt`]),
    ...["2016-09-30", "2020-09-25", "2025-11-14", "2026-02-27"].map((date) => [date, `more-editions/${date}.txt.gz`]),
    ["2026-08-07", "more-editions/2026-08-07.first-posting.txt.gz"],
    ["2026-08-07", "snapshot/comprehensive-rules.txt"],
    ["2026-11-06", "newer/comprehensive-rules-2026-11-06.txt"],
  ])("%s in %s loses nothing", ([date, file], { skip }) => {
    skip(lacksOfficial(file));
    const saved = readFileSync(officialFile(file));
    const bytes = file.endsWith(".gz") ? gunzipSync(saved) : saved;
    const official = read(bytes);
    const lines = decodeText(bytes)
      .split(/\r\n?|[\n\u2028]/)
      .map((line) => line.trim());
    const rules = rulesOf(official);
    expect(official.effective).toBe(date);
    expect(rules.map(({ number }) => number)).toEqual(lines.flatMap((line) => /^\d{3}\.\d+[a-z]*/.exec(line) ?? []));
    expect(rules.flatMap(({ examples }) => examples)).toHaveLength(
      lines.filter((line) => line.startsWith("Example:")).length,
    );
    const glossary = lines
      .slice(lines.lastIndexOf("Glossary") + 1, lines.lastIndexOf("Credits"))
      .join("\n")
      .trim();
    expect(official.glossary.map(({ term, text }) => `${term}\n${text}`)).toEqual(
      glossary.replace(/ +/g, " ").split(/\n\n+/),
    );
  });
});
