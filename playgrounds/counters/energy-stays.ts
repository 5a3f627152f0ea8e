import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Aether Hub";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const cub = alice.put("battlefield", "Longtusk Cub");
  const hub = alice.put("hand", "Aether Hub");
  const rhino = alice.put("hand", "Thriving Rhino");
  const murder = bob.put("hand", "Murder");

  alice.play(hub);
  game.resolveAll();
  expect(alice.counters("energy"), "One {E} gives Alice one energy counter").toBe(1);
  expectIllegal(() => alice.activate(cub), "118.3", "With one energy she can't pay {E}{E}");

  alice.cast(rhino);
  game.resolveAll();
  expect(
    [alice.counters("energy"), rhino.counters("energy"), hub.counters("energy")],
    "Two more make three, all on Alice and none on her permanents",
  ).toEqual([3, 0, 0]);
  expect(alice.manaPool, "None of it is in her mana pool").toBe("");

  bob.cast(murder, { targets: [rhino] });
  game.resolveAll();
  expect(alice.counters("energy"), "The Rhino dies and its energy stays").toBe(3);

  game.advanceTo("precombat main", bob);
  expect(alice.counters("energy"), "She still has it in Bob's turn").toBe(3);

  alice.activate(cub);
  expect(alice.counters("energy"), "Paying {E}{E} removes two counters").toBe(1);
});
