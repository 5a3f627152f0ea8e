import { expect, scenario } from "judgecall";

export const about = "Aether Vial";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vial = alice.put("battlefield", "Aether Vial", { counters: { charge: 2 } });
  const bears = alice.put("hand", "Grizzly Bears");
  const shatter = bob.put("hand", "Shatter");

  alice.activate(vial);
  bob.cast(shatter, { targets: [vial] });
  game.resolveAll();
  alice.choose(true);
  expect(bears.zone, "The destroyed Vial had two counters, so Alice still puts in the Bears").toBe("battlefield");
});
