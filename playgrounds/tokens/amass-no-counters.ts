import { expect, scenario } from "judgecall";

export const about = "Surrounded by Orcs";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const advance = alice.put("hand", "Relentless Advance");
  const orcs = alice.put("hand", "Surrounded by Orcs");
  const automaton = alice.put("hand", "Universal Automaton");
  const solemnity = alice.put("hand", "Solemnity");
  const again = alice.put("hand", "Surrounded by Orcs");

  alice.cast(advance);
  game.resolveAll();
  alice.cast(automaton);
  game.resolveAll();
  const army = alice.card("Zombie Army");
  alice.cast(orcs, { targets: [alice] });
  game.resolve();
  alice.choose(army);
  expect(
    [army.counters("+1/+1"), army.is("Orc"), army.is("Zombie"), automaton.counters("+1/+1")],
    "Amassing Orcs, Alice picks the Zombie, which grows and becomes an Orc too",
  ).toEqual([6, true, true, 0]);

  alice.cast(solemnity);
  game.resolveAll();
  alice.cast(again, { targets: [bob] });
  game.resolve();
  alice.choose(automaton);
  expect(
    [automaton.counters("+1/+1"), bob.cards("graveyard").length],
    "The 1/1 changeling gets no counters, but as the amassed Army it mills Bob for one",
  ).toEqual([0, 1]);
});
