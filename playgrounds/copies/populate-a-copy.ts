import { expect, scenario } from "judgecall";

export const about = "Wake the Reflections";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const visionary = alice.put("battlefield", "Elvish Visionary", { token: true });
  const feeder = alice.put("battlefield", "Spike Feeder", { token: true });
  const automaton = alice.put("battlefield", "Adaptive Automaton", { token: true });
  alice.choose("Goblin");
  const wakeTheReflections = alice.put("hand", "Wake the Reflections");
  const secondWakeTheReflections = alice.put("hand", "Wake the Reflections");
  const thirdWakeTheReflections = alice.put("hand", "Wake the Reflections");

  alice.cast(wakeTheReflections);
  game.resolveAll();
  alice.choose(visionary);
  expect(
    alice.cards("battlefield").filter((name) => name === "Elvish Visionary").length,
    "Populating a token copy of the Visionary makes another Visionary",
  ).toBe(2);
  expect(alice.cards("hand").includes("Wastes"), "Its trigger draws a card").toBe(true);

  alice.cast(secondWakeTheReflections);
  game.resolveAll();
  alice.choose(feeder);
  expect(
    alice.card("Spike Feeder", "battlefield", 1).counters("+1/+1"),
    "A new Spike Feeder enters with its two counters",
  ).toBe(2);

  alice.cast(thirdWakeTheReflections);
  game.resolveAll();
  alice.choose(automaton);
  alice.choose("Elf");
  expect(
    alice.card("Adaptive Automaton", "battlefield", 1).is("Elf"),
    "A new Automaton chooses a type as it enters",
  ).toBe(true);
});
