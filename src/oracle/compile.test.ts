import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { invented } from "../../tests/support/invented-cards.ts";
import { compileCard, MAX_TEXT } from "./compile.ts";

/** The fuzzer's limits: texts of up to 60 fragments, and phrases nested up to 200 deep. */
const FRAGMENTS = 60;
const NESTING = 200;
const SEEDED = { seed: 1067, numRuns: 1500 };

const PIECES =
  `destroy|exile|return|draw|you may|if you do,|when you do,|otherwise,|instead|unless you pay {2}|target|another
  |each|up to two|creature|Elf|land card|player|opponent|you control|from your graveyard|to its owner's hand|it|its power
  |that player|them|a card|X|, where X is|the number of|for each|gets +1/+1|gains flying|until end of turn|~|deals 2 damage to
  |and|or|, then|,|.|\n|"|'|(|)|•|—|Choose one —\n•|{T}:|Whenever|When ~ enters,|dies,|create a Food token|this way|__proto__|constructor`
    .split("|")
    .map((piece) => piece.replace(/\n {2}$/, ""));

const TYPE_LINES = fc.constantFrom("Sorcery", "Creature — Elf", "Enchantment — Aura");

/** A result is either plain data or a refusal that names some words. */
function expectSound(text: string, typeLine: string) {
  const result = compileCard(invented(text, typeLine));
  if (result.ok) expect(JSON.parse(JSON.stringify(result.card))).toStrictEqual(result.card);
  else expect(result.unread.join("").trim()).not.toBe("");
  return result;
}

describe("compileCard", () => {
  it("reads or refuses any jumble of rules phrases", () => {
    const jumble = fc
      .array(fc.constantFrom(...PIECES), { maxLength: FRAGMENTS })
      .map((pieces) => `${pieces.join(" ")}.`);
    fc.assert(
      fc.property(jumble, TYPE_LINES, (text, typeLine) => void expectSound(text, typeLine)),
      SEEDED,
    );
  });

  it("reads or refuses any characters at all", () => {
    fc.assert(
      fc.property(
        fc.string({ unit: "binary", maxLength: 200 }),
        TYPE_LINES,
        (text, typeLine) => void expectSound(text, typeLine),
      ),
      SEEDED,
    );
  });

  it("refuses a sentence with a stray word anywhere in it", () => {
    const words =
      "Exile up to two target Elf cards from your graveyard , then you may draw a card . If you do , scry 2 .".split(
        " ",
      );
    expect(expectSound(words.join(" "), "Sorcery").ok).toBe(true);
    for (let at = 0; at <= words.length; at++) {
      expect(expectSound(words.toSpliced(at, 0, "blithely").join(" "), "Sorcery").ok).toBe(false);
    }
  });

  it.each([
    ["amounts", `Destroy target ${"Elf with power X or less blocking an ".repeat(NESTING / 4)}Elf.`],
    ["durations", `${"Until end of turn, ".repeat(NESTING / 2)}scry 1.`],
    ["choices", `${"You may have ".repeat(NESTING)}scry 1.`],
    ["lists", `Tap ${"each Elf and ".repeat(NESTING)}each Elf.`],
    ["sentences", "Scry 1. ".repeat(NESTING)],
  ])("refuses %s nested or repeated beyond any card", (_, text) => {
    expect(expectSound(text, "Sorcery").ok).toBe(false);
  });

  it("refuses a text longer than any card's without reading it", () => {
    expect(compileCard(invented("Reach\n".repeat(MAX_TEXT)))).toEqual({
      ok: false,
      unread: ["(more than 3,000 characters of text on one face)"],
    });
  });

  it("gives the same definition whatever was compiled before", () => {
    const first = compileCard(invented("When ~ dies, tap another target artifact.", "Artifact"));
    compileCard(invented("When ~ dies, tap another target artifact.", "Enchantment — Aura"));
    expect(compileCard(invented("When ~ dies, tap another target artifact.", "Artifact"))).toEqual(first);
  });
});
