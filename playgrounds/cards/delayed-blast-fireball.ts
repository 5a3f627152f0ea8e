import { expect, scenario } from "judgecall";

export const about = "Delayed Blast Fireball";

export const anyExile = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stage = alice.put("hand", "Light Up the Stage");
  const [fireball] = alice.setLibrary(["Delayed Blast Fireball", "Island"]);

  alice.cast(stage);
  game.resolve();
  alice.cast(fireball);
  game.resolve();
  expect(bob.life, "Exiled by Light Up the Stage and never foretold, it deals Bob 5").toBe(15);
});
