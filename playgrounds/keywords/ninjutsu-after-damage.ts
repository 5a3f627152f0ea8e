import { expect, scenario } from "judgecall";

export const about = "Ninja of the New Moon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const knight = alice.put("battlefield", "Youthful Knight");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const early = alice.put("hand", "Ninja of the New Moon");
  const late = alice.put("hand", "Ninja of the New Moon");
  const last = alice.put("hand", "Ninja of the New Moon");

  alice.attack(knight, bears, elves);
  game.advanceTo("first-strike damage");
  alice.activate(early);
  alice.choose(knight);
  game.resolveAll();
  game.advanceTo("combat damage");
  expect(bob.life, "The Knight deals 2, and then its replacement deals 6 alongside the other attackers' 3").toBe(9);

  alice.activate(late);
  alice.choose(bears);
  game.resolveAll();
  game.advanceTo("end of combat");
  alice.activate(last);
  alice.choose(elves);
  game.resolveAll();
  expect([late.zone, last.zone, bob.life], "Ninjas can arrive after damage or at end of combat, but deal none").toEqual(
    ["battlefield", "battlefield", 9],
  );
});
