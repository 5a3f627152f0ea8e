import { expect, scenario } from "judgecall";

export const about = "Branchblight Stalker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Branchblight Stalker");
  const second = alice.put("battlefield", "Branchblight Stalker");
  const fire = alice.put("hand", "Soul's Fire");
  const wall = bob.put("battlefield", "Wall of Stone");
  const jace = bob.put("battlefield", "Jace Beleren", { counters: { loyalty: 5 } });

  alice.cast(fire, { targets: [first, bob] });
  game.resolveAll();
  expect([bob.life, bob.counters("poison")], "Noncombat damage to Bob gives no poison").toEqual([17, 0]);

  alice.attack([first, bob], [second, jace]);
  bob.block([wall, first]);
  game.advanceTo("postcombat main");
  expect(
    [wall.damage, jace.counters("loyalty"), bob.counters("poison")],
    "Nor does combat damage to his creature or planeswalker",
  ).toEqual([3, 2, 0]);

  game.advanceTo("precombat main", alice);
  alice.attack([first, bob]);
  game.advanceTo("postcombat main");
  expect(bob.counters("poison"), "Only an unblocked attack on Bob poisons him").toBe(2);
});
