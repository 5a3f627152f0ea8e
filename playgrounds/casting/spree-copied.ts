import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Explosive Derailment";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const ring = bob.put("battlefield", "Sol Ring");
  const derailment = alice.put("hand", "Explosive Derailment");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(derailment, { targets: [giant], modes: [0] });
  alice.cast(twincast, { targets: [derailment] });
  game.resolveAll();
  expectIllegal(() => alice.choose(ring), "115.7", "The copy can't switch to the artifact mode");

  alice.choose(bears);
  expect([giant.zone, bears.zone, ring.zone], "It can take a new target for the same mode").toEqual([
    "graveyard",
    "graveyard",
    "battlefield",
  ]);
});
