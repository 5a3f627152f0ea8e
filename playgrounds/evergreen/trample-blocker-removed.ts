import { expect, scenario } from "judgecall";

export const about = "Colossal Dreadmaw";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const shock = alice.put("hand", "Shock");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(dreadmaw);
  bob.block([bears, dreadmaw]);
  alice.cast(shock, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect(bob.life, "Bob takes all 6").toBe(14);
});
