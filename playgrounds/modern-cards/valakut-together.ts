import { expect, scenario } from "judgecall";

export const about = "Valakut, the Molten Pinnacle";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Valakut, the Molten Pinnacle");
  for (let count = 0; count < 4; count++) alice.put("battlefield", "Mountain");
  const first = alice.put("library", "Mountain");
  const second = alice.put("library", "Mountain");
  const vegetation = alice.put("hand", "Explosive Vegetation");

  alice.cast(vegetation);
  game.resolve();
  alice.choose([first, second]);
  alice.choose(bob);
  alice.choose(bob);
  game.resolveAll();
  alice.choose(true);
  alice.choose(true);
  expect(bob.life, "The fifth and sixth Mountains enter together, and both trigger Valakut").toBe(14);
});
