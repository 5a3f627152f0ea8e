import { expect, scenario } from "judgecall";

export const about = "Frontline Medic";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const medic = alice.put("battlefield", "Frontline Medic");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const jace = bob.put("battlefield", "Jace Beleren");
  const shock = bob.put("hand", "Shock");

  alice.attack([medic, bob], [bears, bob], [giant, jace]);
  expect(
    game.stack.map((item) => item.source.name),
    "Two attack Bob and one attacks Jace, and battalion triggers",
  ).toEqual(["Frontline Medic"]);

  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, medic.has("indestructible")], "With two attackers left, it still resolves").toEqual([
    "graveyard",
    true,
  ]);

  game.advanceTo("precombat main", alice);
  alice.attack([medic, bob], [giant, bob]);
  expect(game.stack.length, "Declaring only two doesn't trigger it").toBe(0);

  game.advanceTo("precombat main", alice);
  const siege = alice.put("battlefield", "Invasion of Dominaria");
  const elves = alice.put("battlefield", "Llanowar Elves");
  alice.attack([medic, bob], [giant, bob], [elves, siege]);
  expect(game.stack.length, "The third may attack a battle").toBe(1);
});
