import { expect, test } from "vitest";
import { loadCatalog } from "../library/catalog.ts";
import { loadReference } from "../reference/load.ts";
import { prop } from "./props.ts";
import { isFault } from "./referee.ts";
import { goesInADeck, sample, sweep } from "./sweep.ts";

test("a sample of the locked cards plays without a fault", () => {
  const cards = sample(loadCatalog().locked().filter(goesInADeck), 15, 1);
  const report = sweep(cards, { seed: 1, strict: true, layers: true });
  expect(report.findings.filter(isFault)).toEqual([]);
  expect(report.unplayed.length).toBeLessThan(cards.length / 4);
});

test.skipIf(loadReference().cards.length === 0)("a sample of all the cards plays without a fault", () => {
  const found = sample(loadReference().cards, 120, 2).map((card) => loadCatalog().compiled(card));
  const cards = found.flatMap((one) => (one.kind === "found" && goesInADeck(one.card) ? [one.card] : []));
  expect(cards.length).toBeGreaterThan(20);
  expect(sweep(cards, { seed: 2 }).findings.filter(isFault)).toEqual([]);
});

test("the sweep reaches what can happen, and reports what can't", () => {
  const text = [
    "When Busy Elf dies, you gain 2 life.",
    "{2}, {T}: Draw a card.",
    "{T}: Add {G}.",
    "At the beginning of your upkeep, if you have 900 or more life, you win the game.",
  ];
  const elf = prop("Busy Elf", "{G}", "Creature — Elf", text.join("\n"), 1);
  const report = sweep([elf, prop("No Cost", "", "Sorcery", "Draw a card.")], { seed: 1 });
  expect(report).toMatchObject({
    cards: 2,
    abilities: { spell: 1, activated: 2, triggered: 2 },
    findings: [],
    unplayed: ["No Cost"],
  });
  expect(report.unreached.map(({ card }) => card)).toEqual(["Busy Elf", "No Cost"]);
  expect(report.unreached[0]?.ability).toContain("900");
});

test("the sweep reaches static and replacement abilities, and makes the props that a card needs", () => {
  const text = [
    "Other Crabs you control get +1/+1.",
    "If you would gain life, you gain twice that much life instead.",
    "{1}: Destroy target creature with defender.",
    "As long as you have 900 or more life, Odd Crab can't be blocked.",
  ];
  const report = sweep([prop("Odd Crab", "{U}", "Creature — Crab", text.join("\n"), 1)], { seed: 1 });
  expect(report).toMatchObject({ abilities: { static: 2, replacement: 1, activated: 1 }, findings: [] });
  expect(report.unreached).toEqual([{ card: "Odd Crab", kind: "static", ability: expect.stringContaining("900") }]);
});

test("a card that breaks an invariant is named, in its own result and in the report", () => {
  const [face] = prop("Bad Spell", "{R}", "Sorcery", "Draw a card.").faces;
  const abilities = [{ kind: "spell", effects: [{ do: "gain life", amount: 0.5 }] }];
  const card = { name: face.name, layout: "normal", faces: [{ ...face, abilities }] };
  const kinds: string[] = [];
  const report = sweep([card as never], {
    seed: 1,
    progress: (_, { findings }) => kinds.push(...findings.map(({ kind }) => kind)),
  });
  expect(report.findings).toContainEqual(expect.objectContaining({ kind: "invariant", cards: ["Bad Spell"] }));
  expect(kinds).toContain("invariant");
});
