import { expect, it } from "vitest";
import { invented } from "../../../tests/support/invented-cards.ts";
import { compileCard, type PrintedCard } from "../compile.ts";

function linesOf(card: PrintedCard) {
  const result = compileCard(card);
  return result.ok ? result.card.faces[0].abilities.map(({ oracleLines }) => oracleLines) : result.unread;
}

it.each([
  [
    "keywords that share a line, and reminder text between",
    "Flying, haste\n(It is swift.)\n{T}: Scry 4.",
    "Creature — Elf",
    [[0], [0], [2]],
  ],
  ["the same line in another place", "{T}: Scry 4.\nFlying", "Creature — Elf", [[0], [1]]],
  [
    "modes",
    "Reach\nWhen ~ enters, choose one —\n• Scry 4.\n• Mill a card.\nHaste",
    "Creature — Elf",
    [[0], [1, 2, 3], [4]],
  ],
  ["a spell's instructions around a keyword", "Scry 4.\nCycling {1}\nMill a card.", "Sorcery", [[0, 2], [1]]],
  ["a level band", "Level up {1}\nLEVEL 1-2\n3/3\nFlying\n{T}: Scry 4.", "Creature — Elf", [[0], [1, 2], [3], [4]]],
  ["a Class", "Elves have reach.\n{1}: Level 2\nElves have haste.", "Enchantment — Class", [[0], [1], [2]]],
  ["backup", "Backup 1\nFlying", "Creature — Elf", [[0], [1]]],
])("each ability knows its lines of Oracle text: %s", (_, text, typeLine, lines) => {
  expect(linesOf(invented(text, typeLine))).toEqual(lines);
});

it("the line that makes a card a prototype is counted", () => {
  expect(linesOf({ ...invented("Prototype {G} — 1/1\nFlying"), layout: "prototype" })).toEqual([[1]]);
});
