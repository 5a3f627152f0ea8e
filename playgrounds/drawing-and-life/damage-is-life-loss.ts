import { expect, scenario } from "judgecall";

export const about = "Exquisite Blood";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Exquisite Blood");
  const bolt = alice.put("hand", "Lightning Bolt");

  alice.cast(bolt, { targets: [bob] });
  game.resolveAll();
  expect(alice.life, "The Bolt's damage triggers Exquisite Blood").toBe(23);
});
