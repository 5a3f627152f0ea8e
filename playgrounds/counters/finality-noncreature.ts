import { expect, scenario } from "judgecall";

export const about = "Rite of the Moth";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = alice.put("battlefield", "Sol Ring", { counters: { finality: 2 } });
  const bears = alice.put("graveyard", "Grizzly Bears");
  const rite = alice.put("hand", "Rite of the Moth");
  const shatter = bob.put("hand", "Shatter");
  const shock = bob.put("hand", "Shock");

  alice.cast(rite, { targets: [bears] });
  game.resolveAll();
  bob.cast(shock, { targets: [bears] });
  bob.cast(shatter, { targets: [ring] });
  game.resolveAll();
  expect([bears.zone, ring.zone], "The Bears with one counter and an artifact with two are exiled alike").toEqual([
    "exile",
    "exile",
  ]);
});
