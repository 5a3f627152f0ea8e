import { expect, scenario } from "judgecall";

export const about = "Mogg Fanatic";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fanatic = alice.put("battlefield", "Mogg Fanatic");
  const swords = bob.put("hand", "Swords to Plowshares");

  alice.activate(fanatic, { targets: [bob] });
  expect([fanatic.zone, bob.canCast(swords)], "The Fanatic is gone before Bob can act").toEqual(["graveyard", false]);

  game.resolveAll();
  expect(bob.life, "Its ability resolves").toBe(19);
});
