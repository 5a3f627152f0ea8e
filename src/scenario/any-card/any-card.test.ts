import { expect, test } from "vitest";
import { loadCatalog } from "../../library/catalog.ts";
import { trialOf } from "../../library/trials.ts";
import { compileCard } from "../../oracle/compile.ts";
import { runScenario } from "../run.ts";

const INVENTED = {
  "Echo Jab": ["Instant", "Echo Jab deals 1 damage to target artifact creature.\nFlashback—{2}, Sacrifice a land."],
  "Echo Nap": ["Sorcery", "Choose one —\n• You gain 1 life.\n• Draw a card.\nFlashback {X}{1}"],
  "Echo Hush": ["Instant", "Counter target spell.\nFlashback {3}"],
  "Plain Nap": ["Sorcery", "You gain 1 life."],
  "Nosy Ox": ["Creature — Ox", "When Nosy Ox dies, investigate."],
  "Nosy Lamp": ["Artifact", "{1}, Discard a card: Investigate."],
  "Idle Ox": ["Creature — Ox", "When Idle Ox enters, if you control a Wall, investigate."],
};

function cards(name) {
  const [typeLine, text] = INVENTED[name] ?? [];
  if (!typeLine) return loadCatalog().lookup(name);
  const size = typeLine.includes("Creature") && { power: "1", toughness: "1" };
  const face = { name, manaCost: "{1}", typeLine, text, colors: [], ...size };
  return { kind: "found", card: compileCard({ name, layout: "normal", faces: [face] }).card };
}

const script = (body, fits) => `import { expect, scenario } from "judgecall";
export default scenario(({ game, alice, card }) => {
  game.supplyMana();
  ${body}
}, { card: "Echo Jab", fits: (card) => ${fits} });`;

const flashback = (zone) =>
  script(
    `const spell = alice.put("graveyard", card.name);
    expect(alice.life, "Alice has 20 life").toBe(20);
    alice.cast(spell, card.prepare(alice, { using: "flashback" }));
    game.chooseFreely();
    expect(spell.manaSpent, "She pays the flashback cost").toBe(card.cost("flashback"));
    game.resolveAll();
    expect(spell.zone, "It leaves").toBe("${zone}");`,
    'card.canPrepare({ using: "flashback" })',
  );

test("a game is played with the card that it names, and is about that card", () => {
  const report = runScenario(flashback("exile"), { cards });
  expect(report).toMatchObject({ status: "passed", about: ["Echo Jab"], parameter: "Echo Jab" });
});

test.each(["Echo Jab", "Echo Nap"])(
  "%s gets its targets, modes and costs, and earns only what needs its text",
  (name) => {
    expect(trialOf(flashback("exile"), name, cards)).toEqual({
      is: "right",
      claims: ["Alice has 20 life", "She pays the flashback cost", "It leaves"],
      earned: ["She pays the flashback cost", "It leaves"],
    });
  },
);

test.each(["Plain Nap", "Echo Hush"])("%s doesn't fit, for lack of flashback or of a plain target", (name) => {
  expect(trialOf(flashback("exile"), name, cards)).toEqual({ is: "unfit" });
});

test("a false claim about a card that fits is wrong, not unfit", () => {
  expect(trialOf(flashback("graveyard"), "Echo Nap", cards)).toMatchObject({ is: "wrong", failure: { line: 10 } });
});

test("a precondition can't play or make claims", () => {
  for (const fits of ["card.prepare()", "expect(1).toBe(1)"])
    expect(runScenario(script("", fits), { cards }).problem?.kind).toBe("script");
});

test("a deed is set off in the card's own way, unless it is unsure", () => {
  const source = script(
    `card.setOff(alice, "investigate");
    game.resolveAll();
    expect(alice.cards("battlefield").join(), "Alice has a Clue").toContain("Clue");`,
    'card.can("investigate")',
  );
  const trials = ["Nosy Ox", "Nosy Lamp", "Idle Ox"].map((name) => trialOf(source, name, cards));
  const right = { is: "right", claims: ["Alice has a Clue"], earned: ["Alice has a Clue"] };
  expect(trials).toEqual([right, right, { is: "unfit" }]);
});
