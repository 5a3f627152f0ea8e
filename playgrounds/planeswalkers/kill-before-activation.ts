import { expect, scenario } from "judgecall";

export const about = "Jace Beleren";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jace = alice.put("hand", "Jace Beleren");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(jace);
  game.resolveAll();
  alice.activate(jace, { ability: 0 });
  bob.cast(bolt, { targets: [jace] });
  game.resolveAll();
  expect(jace.counters("loyalty"), "Jace is at 5 before Bob can act, and survives the Bolt").toBe(2);
});
