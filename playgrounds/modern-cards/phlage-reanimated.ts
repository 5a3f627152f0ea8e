import { expect, scenario } from "judgecall";

export const about = "Phlage, Titan of Fire's Fury";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const phlage = alice.put("graveyard", "Phlage, Titan of Fire's Fury");
  const zombify = alice.put("hand", "Zombify");

  alice.cast(zombify, { targets: [phlage] });
  game.resolve();
  alice.choose(phlage);
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "Phlage still deals 3 damage").toBe(17);
  expect(phlage.zone, "It didn't escape, so it is sacrificed").toBe("graveyard");
});
