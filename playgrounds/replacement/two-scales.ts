import { expect, scenario } from "judgecall";

export const about = "Hardened Scales";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Hardened Scales");
  const feeder = alice.put("hand", "Spike Feeder");
  const hardenedScales = alice.put("hand", "Hardened Scales");
  const battlegrowth = alice.put("hand", "Battlegrowth");

  alice.cast(feeder);
  game.resolveAll();
  expect(feeder.counters("+1/+1"), "Spike Feeder enters with three counters instead of two").toBe(3);

  alice.cast(hardenedScales);
  game.resolveAll();
  alice.cast(battlegrowth, { targets: [feeder] });
  game.resolveAll();
  expect(feeder.counters("+1/+1"), "With two Scales, one more counter becomes three more").toBe(6);
});
