import { expect, scenario } from "judgecall";

export const about = "Farewell";

export const inOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const farewell = alice.put("hand", "Farewell");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const casket = alice.put("hand", "Glass Casket");
  const light = alice.put("hand", "Banishing Light");

  alice.cast(casket);
  game.resolveAll();
  alice.cast(light);
  game.resolveAll();
  alice.cast(farewell, { modes: [0, 1, 2] });
  game.resolveAll();
  expect([casket.zone, bears.zone], "Artifacts go first, so the Bears leave the Casket in time to be exiled").toEqual([
    "exile",
    "exile",
  ]);
  expect([light.zone, giant.zone], "Enchantments go after creatures, so the Giant returns to stay").toEqual([
    "exile",
    "battlefield",
  ]);
});
