import { expect, scenario } from "judgecall";

export const about = "Keldon Halberdier";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const halberdier = alice.put("exile", "Keldon Halberdier", { counters: { time: 1 } });
  const magic = bob.put("hand", "Control Magic");

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  alice.choose(true);
  alice.attack(halberdier);
  game.advanceTo("precombat main", bob);
  expect(bob.life, "The Halberdier attacks on the turn it arrives").toBe(16);
  expect(halberdier.has("haste"), "It still has haste a turn later").toBe(true);

  bob.cast(magic, { targets: [halberdier] });
  game.resolveAll();
  expect(halberdier.has("haste"), "It loses haste when Bob gains control of it").toBe(false);
});
