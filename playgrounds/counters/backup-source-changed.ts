import { expect, scenario } from "judgecall";

export const about = "Consuming Aetherborn";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const model = alice.put("battlefield", "Consuming Aetherborn");
  const aetherborn = alice.put("hand", "Consuming Aetherborn");
  const clone = alice.put("hand", "Clone");
  const frog = bob.put("hand", "Turn to Frog");

  alice.cast(aetherborn);
  game.resolve();
  alice.choose(bears);
  bob.cast(frog, { targets: [aetherborn] });
  game.resolveAll();
  expect(
    [aetherborn.has("lifelink"), bears.has("lifelink")],
    "The source loses lifelink in response, and the Bears still gain it",
  ).toEqual([false, true]);

  alice.cast(clone);
  game.resolve();
  alice.choose(true);
  alice.choose(model);
  alice.choose(giant);
  game.resolveAll();
  expect(giant.has("lifelink"), "A Clone's backup grants the ability printed below it too").toBe(true);
});
