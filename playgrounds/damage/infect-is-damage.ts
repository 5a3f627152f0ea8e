import { expect, scenario } from "judgecall";

export const about = "Contagious Nim";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nim = alice.put("battlefield", "Contagious Nim");
  alice.put("battlefield", "Lifelink", { attachedTo: nim });
  alice.put("battlefield", "Spirit Link", { attachedTo: nim });
  const wall = bob.put("battlefield", "Wall of Stone");
  const fog = bob.put("hand", "Fog");
  const pariah = bob.put("hand", "Pariah");

  alice.attack(nim);
  game.advanceTo("postcombat main");
  expect(
    [bob.counters("poison"), alice.life],
    "Two poison counters come with 2 life from lifelink and 2 from a damage trigger",
  ).toEqual([2, 24]);

  game.advanceTo("precombat main", alice);
  alice.attack(nim);
  bob.cast(fog);
  game.advanceTo("postcombat main");
  expect([bob.counters("poison"), alice.life], "The damage can be prevented").toEqual([2, 24]);

  game.advanceTo("precombat main", bob);
  bob.cast(pariah, { targets: [wall] });
  game.advanceTo("precombat main", alice);
  alice.attack(nim);
  game.advanceTo("postcombat main");
  expect([bob.counters("poison"), wall.counters("-1/-1")], "It can be redirected too").toEqual([2, 2]);
});
