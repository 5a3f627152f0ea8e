import { expect, scenario } from "judgecall";

export const about = "Knight of the Pilgrim's Road";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const knight = alice.put("battlefield", "Knight of the Pilgrim's Road");
  const fire = alice.put("hand", "Soul's Fire");
  const jace = bob.put("battlefield", "Jace Beleren");
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.cast(fire, { targets: [knight, bob] });
  game.resolveAll();
  alice.attack([knight, jace]);
  bob.block();
  game.advanceTo("postcombat main");
  expect(
    [bob.life, jace.zone, knight.counters("+1/+1")],
    "Noncombat damage to Bob and combat damage to Jace give no counter",
  ).toEqual([17, "graveyard", 0]);

  game.advanceTo("precombat main", alice);
  alice.attack(knight);
  bob.block([wall, knight]);
  game.advanceTo("postcombat main");
  expect([wall.damage, knight.counters("+1/+1")], "Nor does combat damage to a creature").toEqual([3, 0]);

  game.advanceTo("precombat main", alice);
  alice.attack(knight);
  game.advanceTo("postcombat main");
  expect(knight.counters("+1/+1"), "Combat damage to Bob does").toBe(1);
});
