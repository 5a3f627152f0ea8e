import { expect, scenario } from "judgecall";

export const about = "Aether Vial";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vial = alice.put("battlefield", "Aether Vial", { counters: { charge: 2 } });
  const bears = alice.put("hand", "Grizzly Bears");
  const counter = bob.put("hand", "Counterspell");

  alice.activate(vial);
  expect(bob.canCast(counter), "There is no spell for Counterspell to target").toBe(false);

  game.resolve();
  alice.choose(true);
  expect(bears.zone, "The Bears arrive without being cast").toBe("battlefield");
});
