import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { extractText } from "unpdf";
import { describe, expect, onTestFinished, test } from "vitest";
import { inventedPdf } from "../../../../tests/support/invented-pdf.ts";
import { guidePdf, RULES_TEXT, regularPdf } from "../../../../tests/support/invented-policy.ts";
import { lacksOfficial, officialFile } from "../../../../tests/support/official-files.ts";
import { infractionsOf } from "../../policy/infractions.ts";
import { textsOf } from "../../policy/model.ts";
import { readPolicyFile } from "./file.ts";

function refuse(error) {
  throw error;
}

async function read(content) {
  const folder = mkdtempSync(join(tmpdir(), "judgecall-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "file"), content);
  return (await readPolicyFile({ path: join(folder, "file"), place: "the file" }, refuse)).document;
}

const blocksAt = (document, anchor) => document.sections.find((section) => section.anchor === anchor).blocks;
const outlineOf = ({ sections }) => sections.map(({ anchor, title, penalty }) => [anchor, title, penalty]);

describe("extracted text", () => {
  test("gives the sections, and takes no list item or line of the contents for one", async () => {
    const document = await read(RULES_TEXT);
    expect(document).toMatchObject({ kind: "mtr", effective: "2031-03-03", source: "text" });
    expect(document.sections.map(({ anchor }) => anchor).join(" ")).toBe("introduction 1 1.1 1.2 2 2.1 appendix-a");
    expect(blocksAt(document, "1.1")[1].items.map(({ marker, text }) => marker + text)).toEqual([
      "1Blue",
      "2Green",
      "3Red",
    ]);
    expect(document.notices).toEqual(["All trademarks belong to whoever flicked them first."]);
  });

  test("mends lines that a page's end, a hyphen, a raised ending or a lone bullet broke", async () => {
    const document = await read(RULES_TEXT);
    expect(blocksAt(document, "introduction")[0].text).toContain("a well-lit table");
    expect(blocksAt(document, "1.1")[2].text).toMatch(
      /^Whoever is 4th in .* table or breathe on the mat while waiting\.$/,
    );
    expect(blocksAt(document, "1.2")[0].items[0].text).toMatch(/^A mat is felt, .* without touching down\.$/);
  });

  test("keeps a table whose cells wrap, and marks a missing formula", async () => {
    const document = await read(RULES_TEXT);
    expect(blocksAt(document, "appendix-a")[0].rows).toEqual([
      ["Winks Left", "Time to Flick", "Warning Bell"],
      ["6", "30 seconds", "Yes"],
      ["1, when it is squopped", "5 seconds", "No"],
    ]);
    expect(blocksAt(document, "1.2").map(({ kind }) => kind)).toEqual(["list", "picture", "list"]);
  });

  test("reads the same however it was saved", async () => {
    const plain = await read(RULES_TEXT);
    const saved = [
      `\ufeff${RULES_TEXT.replaceAll("\n", " \r\n")}`,
      Buffer.from(`\ufeff${RULES_TEXT}`, "utf16le"),
      gzipSync(RULES_TEXT.replaceAll("\n", "\r")),
    ];
    for (const content of saved) expect(await read(content)).toEqual(plain);
  });
});

describe("a PDF", () => {
  test.each([true, false])("with tags: %s, has its infractions with their penalties and text", async (tagged) => {
    const document = await read(guidePdf({ tagged }));
    expect(outlineOf(document)).toEqual([
      ["1", "Flicking Errors", undefined],
      ["1.1", "Flicking Error — Wild Wink", "Warning"],
      ["1.2", "Flicking Error — Loud Sighing", "Warning"],
      ["appendix-a", "Penalties in Brief", undefined],
    ]);
    expect(blocksAt(document, "1.1").slice(0, 4)).toEqual([
      { kind: "heading", text: "Definition" },
      { kind: "paragraph", text: expect.stringMatching(/^A wink leaves .* thing that is not in the game\.$/) },
      { kind: "heading", text: "Examples" },
      {
        kind: "list",
        items: [
          { marker: "A", text: "It lands in the tea." },
          { marker: "B", text: "It hits the cat." },
        ],
      },
    ]);
    expect(blocksAt(document, "1.2")[0]).toEqual({ kind: "heading", text: "Definition" });
    expect(blocksAt(document, "appendix-a")[0].rows).toEqual([
      ["Infraction", "Penalty"],
      ["Wild Wink", "Warning"],
      ["Loud Sighing", "Warning"],
    ]);
  });

  test("keeps the page of a picture and the address of a link", async () => {
    const document = await read(guidePdf());
    expect(blocksAt(document, "1.1")[4]).toEqual({ kind: "picture", page: 2 });
    expect(blocksAt(document, "1.2")[1].links).toEqual([{ label: "here", address: "https://example.test/sighs" }]);
  });

  test("without numbers has a section for each heading", async () => {
    const document = await read(regularPdf());
    expect(document).toMatchObject({ kind: "jar", effective: "2031-03-04" });
    expect(document.sections.map(({ anchor, level }) => [anchor, level])).toEqual([
      ["introduction", 1],
      ["common-slips", 1],
      ["a-player-flicks-a-wink-of-the-wrong-color", 2],
    ]);
  });
});

test.each([
  ["an empty file", "", /holds no text/],
  ["a web page", "<html>Sign in</html>", /web page/],
  ["another PDF", inventedPdf([[["P", "A recipe for jam"]]]), /not the Tournament Rules/],
  ["half a PDF", guidePdf().subarray(0, 2500), /cut short or damaged/],
  ["half a text", RULES_TEXT.slice(0, RULES_TEXT.lastIndexOf("2.  Pots")), /lists 2, 2\.1, Appendix A.*cut short/],
  ["a text with no date", RULES_TEXT.replace("March 3", "March 33"), /No date follows/],
  ["an endless text", RULES_TEXT + "Flick.\n\n".repeat(20_000), /far longer/],
])("%s is refused with the place, the cause and the fix", async (_, content, cause) => {
  await expect(read(content)).rejects.toThrow(new RegExp(`^the file .*${cause.source}.*Download`));
});

const OFFICIAL = [
  "ipg-2020-09-25.pdf",
  "ipg-2024-04-15.pdf",
  "ipg-2024-09-23.extracted.txt",
  "jar-2020-09-25.pdf",
  "mtr-2020-10-12.pdf",
  "mtr-2024-05-13.pdf",
  "mtr-2026-02-27.extracted.txt",
];

const squeezed = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function wordsIn({ number = "", title, penalty = "", blocks }) {
  const texts = blocks.flatMap((block) => block.items?.map(({ marker, text }) => marker + text) ?? textsOf(block));
  return number + title + penalty + texts.join("");
}

/** The lines of the file after its date, without page numbers or contents, got without any of the reader's code. */
async function printedLines(path) {
  const bytes = readFileSync(path);
  const pages = path.endsWith(".pdf") ? (await extractText(new Uint8Array(bytes))).text : [bytes.toString()];
  const all = pages.flatMap((page) => page.split("\n"));
  const isListed = (at) => all[at]?.includes("....");
  const lines = all.filter(
    (line, at) => !/^\s*(\d*|CONTENTS)\s*$/.test(line) && !isListed(at) && !(isListed(at - 1) && isListed(at + 1)),
  );
  return lines.slice(lines.findIndex((line) => /Effective|Updated/.test(line)) + 1);
}

describe.skipIf(lacksOfficial("policy"))("Wizards' documents", () => {
  test.each(OFFICIAL)("%s loses no line, gains no word and breaks no paragraph", { timeout: 120_000 }, async (name) => {
    const path = officialFile(`policy/${name}`);
    const { document } = await readPolicyFile({ path, place: name }, refuse);
    expect(`${document.kind}-${document.effective}`).toBe(name.slice(0, 14));
    const kept = squeezed(document.sections.map(wordsIn).join("") + document.notices.join(""));
    const lines = await printedLines(path);
    expect(lines.filter((line) => !kept.includes(squeezed(line)))).toEqual([]);
    // Judging at Regular has no heading over its introduction, so it is given one.
    expect(kept.length - squeezed(lines.join("")).length).toBe(document.kind === "jar" ? "Introduction".length : 0);

    const blocks = document.sections.flatMap((section) => section.blocks);
    expect(blocks.filter(({ kind, text }) => kind === "paragraph" && /^[\p{Ll}•]|^\d+$/u.test(text))).toEqual([]);
    expect(blocks.filter(({ kind, text }) => kind === "heading" && text.length > 40)).toEqual([]);
    const tables = blocks.filter(({ kind }) => kind === "table");
    expect(tables).toHaveLength({ mtr: 7, ipg: 1, jar: 0 }[document.kind]);
    for (const { rows } of tables)
      expect(new Set(rows.map((row) => row.length).filter((cells) => cells > 1)).size).toBe(1);
    if (document.kind !== "ipg") return;

    const infractions = infractionsOf(document).flatMap((each) => each.infractions);
    const quickReference = tables[0].rows.filter((row) => row.length === 2).slice(1);
    expect(infractions.map(({ penalty }) => penalty.replace("No Penalty", "None"))).toEqual(
      quickReference.map((row) => row[1]),
    );
    expect(infractions.filter(({ section }) => section.blocks[0].text !== "Definition")).toEqual([]);
    const labelled = (texts) => texts.filter((text) => /^\s*(Up|Down)grade:/.test(text)).length;
    expect(labelled(infractions.flatMap(({ changes }) => changes.map(({ text }) => text)))).toBe(labelled(lines));
  });
});
