import { expect, scenario } from "judgecall";

export const about = "Boros Reckoner";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const reckoner = alice.put("battlefield", "Boros Reckoner");
  const act = alice.put("hand", "Blasphemous Act");

  alice.cast(act);
  game.resolveAll();
  alice.choose(bob);
  expect(reckoner.zone, "The Reckoner dies").toBe("graveyard");
  expect(bob.life, "It still deals 13 damage to Bob").toBe(7);
});
