import { expect, scenario } from "judgecall";

export const about = "Branchblight Stalker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stalker = alice.put("battlefield", "Branchblight Stalker");
  const violence = alice.put("hand", "Gratuitous Violence");

  alice.attack(stalker);
  game.advanceTo("postcombat main");
  expect(
    [bob.life, bob.counters("poison")],
    "A 3/1 with toxic 2 costs Bob 3 life and gives two poison counters",
  ).toEqual([17, 2]);

  alice.cast(violence);
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  alice.attack(stalker);
  game.advanceTo("postcombat main");
  expect([bob.life, bob.counters("poison")], "Doubled, it costs 6 life and still gives only two more").toEqual([11, 4]);
});
