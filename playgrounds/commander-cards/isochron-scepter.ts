import { expect, scenario } from "judgecall";

export const about = "Isochron Scepter";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Young Pyromancer");
  const scepter = alice.put("hand", "Isochron Scepter");
  alice.put("hand", "Shock");

  alice.cast(scepter);
  game.resolveAll();
  alice.choose(true);
  alice.activate(scepter);
  game.resolveAll();
  alice.choose(true);
  alice.choose(true);
  alice.choose(bob);
  expect(bob.life, "The copy of Shock resolves").toBe(18);
  expect(alice.cards("battlefield").length, "Young Pyromancer sees it cast and makes a token").toBe(3);
});
