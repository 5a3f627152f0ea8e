import { expect, scenario } from "judgecall";

export const about = "Skystreak Engineer";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const engineer = alice.put("battlefield", "Skystreak Engineer");
  const cloudshift = alice.put("hand", "Cloudshift");

  alice.activate(engineer);
  game.resolveAll();
  alice.cast(cloudshift, { targets: [engineer] });
  game.resolveAll();
  alice.activate(engineer);
  game.resolveAll();
  expect(engineer.counters("+1/+1"), "The returned Engineer exhausts again").toBe(2);
});
