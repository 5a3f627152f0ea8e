import { expect, it } from "vitest";
import { defineCard } from "./index.ts";
import { run } from "./testing/play.ts";

it.each([
  [{ text: "Draw a card" }, 'A full stop is missing after "Draw a card".'],
  [{ text: "Draw a card You gain 2 life." }, 'A full stop is missing after "Draw a card".'],
  [{ text: "Destroy target creture." }, 'the word "creture"'],
  [{ text: "Destory target creature." }, 'the word "Destory"'],
  [{ text: "Target creature gains flyng until end of turn." }, 'the word "flyng"'],
  [{ typeLine: "Sorcrey" }, '"Sorcrey" is no card type'],
  [{ typeLine: "Creature — Elf Wizzard", power: 1, toughness: 1 }, '"Wizzard" is no subtype'],
  [{ typeLine: "Creature — Elf", power: 1 }, "It needs a toughness."],
])("names the fault in %j", (card, fault) => {
  const { problem } = run(() => defineCard({ name: "Trial", typeLine: "Sorcery", ...card }));
  expect(problem?.message).toContain(fault);
});
