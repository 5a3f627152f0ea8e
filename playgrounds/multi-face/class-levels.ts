import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Paladin Class";

export default scenario(({ game, alice, bob }) => {
  const paladin = alice.put("battlefield", "Paladin Class");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const shock = bob.put("hand", "Shock");
  alice.addMana("{W}{W}{W}{9}");
  bob.addMana("{R}");

  expectIllegal(
    () => bob.cast(shock, { targets: [alice] }),
    "601.2h",
    "At level 1 the Class already taxes Bob's spells",
  );
  expect(bears.power, "It gives no bonus yet").toBe(2);
  expectIllegal(() => alice.activate(paladin, { ability: 1 }), "602.5", "Level 3 can't be activated from level 1");

  alice.activate(paladin, { ability: 0, pay: "{W}{C}{C}" });
  game.resolveAll();
  expect(bears.power, "At level 2 it gains its second ability").toBe(3);
  expectIllegal(() => alice.activate(paladin, { ability: 0 }), "602.5", "Level 2 can't be activated again");

  alice.activate(paladin, { ability: 1 });
  game.resolveAll();
  expectIllegal(() => bob.cast(shock, { targets: [alice] }), "601.2h", "At level 3 the tax still applies");
  expect(bears.power, "So does the level 2 bonus").toBe(3);

  alice.attack(bears, elves);
  alice.choose(bears);
  game.resolveAll();
  expect(bears.has("double strike"), "And it has gained its third, triggered ability").toBe(true);
});
