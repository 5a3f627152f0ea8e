import { expect, test } from "vitest";
import { loadCatalog } from "../library/catalog.ts";
import { runScenario } from "../scenario/run.ts";
import { answerFor, PROP_NAMES, together } from "./index.ts";
import { ask, card, sourceWith } from "./testing/ask.ts";

const toll = card("Toll Gate", "{2}", "Artifact", "Instant spells cost {2} more to cast.");
const spark = card("Stray Spark", "{R}", "Instant", "~ deals 1 damage to any target.");
const bellows = card(
  "Bellows",
  "{3}",
  "Artifact",
  "If a red source would deal damage to a player, it deals that much damage plus 3 to that player instead.",
);
const ox = card("Plain Ox", "{2}{G}", "Creature — Ox", "", "2/4");
const well = card("Dry Well", "{1}", "Artifact", "{T}: You gain 1 life.");

test("a situation has a title, an outcome, its rules and a script that passes", () => {
  const { cards, situations, notes } = ask(toll, spark);
  expect(cards).toEqual([
    { name: "Toll Gate", playable: true },
    { name: "Stray Spark", playable: true },
  ]);
  expect(notes).toEqual([]);
  const [first] = situations;
  expect(first?.title).toBe("Alice casts Stray Spark targeting Bob while Bob controls Toll Gate");
  expect(first?.outcome).toContain("Alice pays 3 mana for Stray Spark");
  expect(first?.outcome).toContain("Without Toll Gate, Alice would pay 1 mana for Stray Spark.");
  expect(first?.rules[0]).toBe("601.2f");
  const run = (script = "") => runScenario(script, { cards: sourceWith([toll, spark]), strict: true }).status;
  expect(run(first?.script)).toBe("passed");
  // The script's claims are about the cards: without the tax, mana is left over.
  expect(run(first?.script.replace(/.*"battlefield", "Toll Gate".*\n/, ""))).toBe("failed");
});

test("the same tax on either side of the table is told once", () => {
  expect(ask(toll, spark).situations).toHaveLength(1);
});

test("cards that do nothing to each other get no situation, and a note of what was tried", () => {
  const { situations, tried, notes } = ask(ox, well);
  expect(situations).toEqual([]);
  expect(tried).toContain("Alice attacks with Plain Ox while Bob controls Dry Well");
  expect(notes).toEqual([expect.stringMatching(`in ${tried.length} ways, and saw no effect .* There may be one`)]);
});

test("with three cards, the situation that needs them all comes first", () => {
  const [first] = ask(toll, spark, bellows).situations;
  expect(first?.outcome).toContain("Alice pays 3 mana for Stray Spark, and Stray Spark deals 4 damage to Bob.");
});

test("a card that isn't playable is named, and the others are still played", () => {
  const known = sourceWith([toll, spark]);
  const cards: typeof known = (name) =>
    name === "Riddle" ? { kind: "unsupported", name, unread: ["Ponder it."] } : known(name);
  const answer = answerFor(["Toll Gate", "Riddle", "Stray Spark"], { cards });
  expect(answer.cards[1]).toEqual({ name: "Riddle", playable: false, unread: ["Ponder it."] });
  expect(answer.notes).toEqual(["The engine can't play Riddle yet, so no game here includes it."]);
  expect(answer.situations).toHaveLength(1);
  expect(answerFor(["Toll Gate", "Riddle"], { cards })).toMatchObject({ tried: [], situations: [] });
});

test("a card can be asked about with a second copy of itself", () => {
  const legend = card("Orla the Only", "{G}", "Legendary Creature — Elf", "", "1/1");
  expect(ask(legend, legend).situations[0]?.rules).toContain("704.5j");
});

test("an unknown name, or the wrong number of cards, is an error for the reader", () => {
  const cards = sourceWith([ox]);
  expect(() => answerFor(["Plain Ox", "Grizly Bears"], { cards })).toThrow(
    'No card is named "Grizly Bears". Did you mean "Grizzly Bears"',
  );
  expect(() => answerFor(["Plain Ox"], { cards })).toThrow("Name two to four cards, not 1.");
  expect(() => answerFor(Array(5).fill("Plain Ox"), { cards })).toThrow("not 5");
});

test("a situation is yielded while most of the stagings are still to be played", () => {
  for (const { found, played, planned } of together(["Toll Gate", "Stray Spark"], {
    cards: sourceWith([toll, spark]),
  })) {
    if (!found) continue;
    expect(played).toBeLessThan(planned / 2);
    return;
  }
  expect.unreachable();
});

test("rules are cited by their numbers in the synced edition", () => {
  const options = { cards: sourceWith([toll, spark]), renumbering: { "601.2f": { rule: "601.2g" } } };
  expect(answerFor(["Toll Gate", "Stray Spark"], options).situations[0]?.rules[0]).toBe("601.2g");
});

test("every prop is in the card lock", () => {
  const locked = loadCatalog()
    .locked()
    .map(({ name }) => name);
  expect(PROP_NAMES.filter((name) => !locked.includes(name))).toEqual([]);
});
