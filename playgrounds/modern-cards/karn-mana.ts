import { expect, scenario } from "judgecall";

export const about = "Karn, the Great Creator";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Karn, the Great Creator");
  const treasure = bob.put("battlefield", "Treasure");
  const citadel = bob.put("battlefield", "Darksteel Citadel");

  expect(bob.canActivate(treasure), "Bob can't use his Treasure").toBe(false);
  expect(bob.canActivate(citadel), "He can't tap his artifact land for mana").toBe(false);
});
