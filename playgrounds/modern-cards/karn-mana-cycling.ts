import { expect, scenario } from "judgecall";

export const about = "Karn, the Great Creator";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Karn, the Great Creator");
  const stone = bob.put("battlefield", "Mind Stone");
  const crystal = bob.put("hand", "Indatha Crystal");

  expect(bob.canActivate(stone), "Bob can't activate an artifact on the battlefield").toBe(false);

  bob.activate(crystal);
  game.resolveAll();
  expect(crystal.zone, "He can cycle an artifact card from his hand").toBe("graveyard");
});
