import { expect, scenario } from "judgecall";

export const about = "Spirit Link";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const link = alice.put("hand", "Spirit Link");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(link, { targets: [giant] });
  game.resolveAll();
  game.advanceTo("precombat main", bob);
  bob.attack(giant);
  game.advanceTo("combat damage");
  game.resolveAll();
  expect(alice.life, "Alice takes 3, and her Aura gains her 3 back").toBe(20);
});
