import { describe, expect, it } from "vitest";
import { subtypesOf } from "../cards/index.ts";
import { compileCard } from "../oracle/compile.ts";
import { runScenario } from "./run.ts";
import { simpleToken, USUAL_KEYWORDS } from "./simple-token.ts";

function compiled(description: string) {
  const face = { name: "Muster", manaCost: "", typeLine: "Sorcery", text: `Create ${description}.`, colors: [] };
  const result = compileCard({ name: face.name, layout: "normal", faces: [face] });
  return result.ok ? result.card.faces[0].abilities : result.unread;
}

describe("a simple token", () => {
  it("is read as the compiler reads it", () => {
    const descriptions = [
      ...USUAL_KEYWORDS.map((keyword) => `a 2/3 blue Crab creature token with ${keyword}`),
      ...subtypesOf("creature")
        .filter((name) => /^[A-Z][a-z]+$/.test(name))
        .map((name) => `a 7/1 black ${name} creature token`),
      "an 8/0 creature token",
      "a 12/12 colorless Ox enchantment artifact creature token with reach and first strike",
      "a 0/4 green and white Elf Crab artifact creature token with haste, reach, and menace",
      "a 0/4 red Ox enchantment creature token",
    ];
    for (const description of descriptions) {
      const effects = [{ do: "create", token: { token: "described", face: simpleToken(description) } }];
      expect(compiled(description), description).toEqual([{ kind: "spell", effects, oracleLines: [0] }]);
    }
  });

  it.each([
    "a 1/1 white Crabb creature token",
    "a 1/1 white Crab creature token with ward {2}",
    "a 1/1 white Crab creature token with reach, haste",
    "a 1/1 white Crab creature token with reach and haste and menace",
    "a 1/1 white Crab creature token named Pinch",
    "a tapped 1/1 white Crab creature token",
  ])("is not %s, which is left to the compiler", (description) => {
    expect(simpleToken(description)).toBeUndefined();
  });

  it("is played without the compiler", () => {
    const script = `import { expect, scenario } from "judgecall";
      export default scenario(({ alice }) => {
        expect(alice.put("battlefield", "2/5 white Crab with lifelink").toughness).toBe(5);
      });`;
    const report = runScenario(script, { cards: () => ({ kind: "unknown", suggestions: [] }) });
    expect(report.message).toBe("The claim holds.");
  });
});
