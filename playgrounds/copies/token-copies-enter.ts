import { expect, scenario } from "judgecall";

export const about = "Twinflame";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const visionary = alice.put("battlefield", "Elvish Visionary");
  const feeder = alice.put("battlefield", "Spike Feeder", { counters: { "+1/+1": 5 } });
  const automaton = alice.put("battlefield", "Adaptive Automaton");
  alice.choose("Goblin");
  const twinflame = alice.put("hand", "Twinflame");

  alice.cast(twinflame, { targets: [visionary, feeder, automaton] });
  game.resolveAll();
  alice.choose("Elf");
  expect(alice.cards("hand"), "The Visionary token draws a card").toEqual(["Wastes"]);
  expect(
    alice.card("Spike Feeder", "battlefield", 1).counters("+1/+1"),
    "The Feeder token enters with the printed two counters",
  ).toBe(2);
  expect(
    alice.card("Adaptive Automaton", "battlefield", 1).is("Elf"),
    "The Automaton token makes its own choice as it enters",
  ).toBe(true);
});
