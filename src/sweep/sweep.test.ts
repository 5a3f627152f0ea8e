import { expect, test } from "vitest";
import { loadCatalog } from "../library/catalog.ts";
import { loadReference } from "../reference/load.ts";
import { prop } from "./props.ts";
import { isFault } from "./referee.ts";
import { goesInADeck, sample, sweep } from "./sweep.ts";

test("a sample of the locked cards plays without a fault", () => {
  const cards = sample(loadCatalog().locked().filter(goesInADeck), 15, 1);
  const report = sweep(cards, { seed: 1, strict: true });
  expect(report.findings.filter(isFault)).toEqual([]);
  expect(report.unplayed.length).toBeLessThan(cards.length / 4);
});

test.skipIf(loadReference().cards.length === 0)("a sample of all the cards plays without a fault", () => {
  const found = sample(loadReference().cards, 60, 2).map((card) => loadCatalog().compiled(card));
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
