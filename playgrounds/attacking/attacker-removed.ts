import { expect, scenario } from "judgecall";

export const about = "Unsummon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const unsummon = alice.put("hand", "Unsummon");
  const nighthawk = bob.put("battlefield", "Vampire Nighthawk");

  alice.attack(bears);
  bob.block([nighthawk, bears]);
  alice.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect(bob.life, "The Nighthawk deals no damage, so Bob gains no life").toBe(20);
});
