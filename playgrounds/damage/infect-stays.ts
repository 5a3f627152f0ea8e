import { expect, scenario } from "judgecall";

export const about = "Contagious Nim";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nim = alice.put("battlefield", "Contagious Nim");
  const wall = bob.put("battlefield", "Wall of Bone");
  const shock = bob.put("hand", "Shock");

  alice.attack(nim);
  bob.block([wall, nim]);
  bob.activate(wall);
  game.advanceTo("postcombat main");
  expect([wall.counters("-1/-1"), wall.damage], "The Wall gets two -1/-1 counters, and no damage is marked").toEqual([
    2, 0,
  ]);

  bob.cast(shock, { targets: [wall] });
  game.resolveAll();
  expect(
    [wall.zone, wall.tapped, wall.counters("-1/-1")],
    "It regenerates from a Shock, and keeps the counters",
  ).toEqual(["battlefield", true, 2]);

  game.advanceTo("precombat main", bob);
  expect(wall.toughness, "They are still there next turn").toBe(2);
});
