import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Lightning Bolt");
  const swerve = bob.put("hand", "Swerve");

  alice.cast(bolt, { targets: [bob] });
  bob.cast(swerve, { targets: [bolt] });
  game.resolveAll();
  expect([alice.life, bob.life], "Bob turns the Bolt on Alice").toEqual([17, 20]);
});
