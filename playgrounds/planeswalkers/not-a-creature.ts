import { expect, scenario } from "judgecall";

export const about = "Flame Rift";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wrath = alice.put("hand", "Wrath of God");
  const rift = alice.put("hand", "Flame Rift");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.cast(wrath);
  game.resolveAll();
  alice.cast(rift);
  game.resolveAll();
  expect([jace.counters("loyalty"), bob.life], "Neither spell touches Jace").toEqual([3, 16]);
});
