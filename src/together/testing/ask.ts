/** Asks about invented cards inside a unit test. The props come from the synced data or the lock. */

import { type CardDefinition, type CardSource, colorsOfCost } from "../../cards/index.ts";
import { loadCatalog } from "../../library/catalog.ts";
import { compileCard } from "../../oracle/compile.ts";
import { type Answer, answerFor } from "../index.ts";

/** "~" stands for its name, and a size is written "2/2". */
export function card(name: string, manaCost: string, typeLine: string, text = "", size = ""): CardDefinition {
  const [power, toughness] = size.split("/");
  const stats = typeLine.includes("Planeswalker") ? { loyalty: size } : size ? { power, toughness } : {};
  const face = { name, manaCost, typeLine, text: text.replaceAll("~", name), colors: colorsOfCost(manaCost), ...stats };
  const result = compileCard({ name, layout: "normal", faces: [face] });
  if (!result.ok) throw new Error(`The compiler can't read the invented card ${name}: ${result.unread.join(", ")}`);
  return result.card;
}

export function sourceWith(cards: readonly CardDefinition[]): CardSource {
  return (name) => {
    const found = cards.find((one) => one.name === name);
    return found ? { kind: "found", card: found } : loadCatalog().lookup(name);
  };
}

export function ask(...cards: CardDefinition[]): Answer {
  return answerFor(
    cards.map(({ name }) => name),
    { cards: sourceWith(cards) },
  );
}

/** What a reader is told first: the title, outcome and rules of each of the first three situations, a line each. */
export function told(...cards: CardDefinition[]): string {
  return ask(...cards)
    .situations.slice(0, 3)
    .map(({ title, outcome, rules }) => `${title}. ${outcome} (${rules.join(", ")})`)
    .join("\n");
}
