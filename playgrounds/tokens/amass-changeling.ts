import { expect, scenario } from "judgecall";

export const about = "Relentless Advance";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const crebain = alice.put("hand", "Dunland Crebain");
  const automaton = alice.put("hand", "Universal Automaton");
  const advance = alice.put("hand", "Relentless Advance");
  const again = alice.put("hand", "Relentless Advance");

  alice.cast(crebain);
  game.resolveAll();
  alice.cast(automaton);
  game.resolveAll();
  const army = alice.card("Orc Army");
  alice.cast(advance);
  game.resolve();
  alice.choose(automaton);
  expect(
    [automaton.counters("+1/+1"), army.counters("+1/+1"), army.is("Zombie")],
    "Alice amasses Zombies onto the changeling, leaving the Orc alone",
  ).toEqual([3, 2, false]);

  alice.cast(again);
  game.resolve();
  alice.choose(army);
  expect(
    [army.counters("+1/+1"), army.is("Zombie"), army.is("Orc")],
    "Next she picks the Orc, which becomes a Zombie too",
  ).toEqual([5, true, true]);
});
