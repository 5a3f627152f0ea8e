import { expect, scenario } from "judgecall";

export const about = "Adaptive Automaton";

export const constructsOnlyIfChosen = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const memnite = alice.put("battlefield", "Memnite");
  const automaton = alice.put("hand", "Adaptive Automaton");

  alice.cast(automaton);
  game.resolve();
  expect(automaton.zone, "Alice is asked for a type before the Automaton has entered").toBe("stack");
  alice.choose("Bear");
  expect(
    [bears.power, game.stack.length],
    "She chooses Bear, and the Bears are 3/3 with nothing to respond to",
  ).toEqual([3, 0]);
  expect(memnite.power, "Memnite, a Construct, gets nothing").toBe(1);
  alice.put("battlefield", "Adaptive Automaton", { asEffect: true });
  alice.choose("Construct");
  expect(memnite.power, "It gets +1/+1 from a second Automaton that names Construct").toBe(2);
});
