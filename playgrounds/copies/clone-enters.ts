import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const visionary = bob.put("battlefield", "Elvish Visionary");
  const feeder = bob.put("battlefield", "Spike Feeder");
  const automaton = bob.put("battlefield", "Adaptive Automaton");
  bob.choose("Goblin");
  const clone = alice.put("hand", "Clone");
  const second = alice.put("hand", "Clone");
  const third = alice.put("hand", "Clone");

  alice.cast(clone);
  game.resolveAll();
  alice.choose(true);
  alice.choose(visionary);
  expect(alice.cards("hand").includes("Wastes"), "A Clone of the Visionary draws a card").toBe(true);

  alice.cast(second);
  game.resolveAll();
  alice.choose(true);
  alice.choose(feeder);
  expect(second.counters("+1/+1"), "A Clone of Spike Feeder enters with two counters").toBe(2);

  alice.cast(third);
  game.resolveAll();
  alice.choose(true);
  alice.choose(automaton);
  alice.choose("Elf");
  expect([third.is("Elf"), third.is("Goblin")], "A Clone of the Automaton makes its own choice of type").toEqual([
    true,
    false,
  ]);
});
