import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Invasion of Dominaria";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wall = alice.put("battlefield", "Giant Spider");
  const guard = bob.put("battlefield", "Hill Giant");
  const raider = carol.put("battlefield", "Goblin Piker");
  const bystander = carol.put("battlefield", "Giant Spider");
  const siege = alice.put("hand", "Invasion of Dominaria");

  alice.cast(siege);
  game.resolveAll();
  expect(game.question?.options, "As it enters, Alice chooses one of her opponents to protect it").toEqual([
    bob,
    carol,
  ]);

  alice.choose(bob);
  expect([siege.counters("defense"), alice.life], "It enters with its printed five defense counters").toEqual([5, 24]);

  alice.attack([bears, siege]);
  expectIllegal(() => carol.block([bystander, bears]), "509.1a", "Carol isn't its protector, and can't block for it");

  game.advanceTo("postcombat main");
  expect(siege.counters("defense"), "Alice attacks her own Siege, and 2 damage removes two counters").toBe(3);

  game.advanceTo("precombat main", bob);
  expectIllegal(() => bob.attack([guard, siege]), "508.1b", "Bob, its protector, can't attack it");

  game.advanceTo("precombat main", carol);
  carol.attack([raider, siege]);
  expect(raider.attacking, "Carol can").toBe(true);
  expectIllegal(() => alice.block([wall, raider]), "509.1a", "Alice can't block for her own Siege");

  bob.block([guard, raider]);
  expect(guard.blocking, "Bob can").toBe(true);
});
