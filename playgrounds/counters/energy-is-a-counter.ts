import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Aether Hub";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const pool = alice.put("battlefield", "Reflecting Pool");
  const bastion = alice.put("battlefield", "Karn's Bastion");
  const hub = alice.put("hand", "Aether Hub");

  alice.play(hub);
  game.resolveAll();
  alice.activate(pool);
  expectIllegal(() => alice.choose("energy"), "106.3", "Mana of any type doesn't include energy");

  alice.choose("G");
  alice.activate(bastion, { ability: 1 });
  game.resolve();
  alice.choose([alice]);
  expect(alice.counters("energy"), "Proliferate adds an energy counter").toBe(2);
});
