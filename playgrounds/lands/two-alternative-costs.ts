import { expect, scenario } from "judgecall";

export const about = "Cyclonic Rift";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rift = alice.put("graveyard", "Cyclonic Rift");
  const mage = alice.put("hand", "Snapcaster Mage");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(mage);
  game.resolveAll();
  alice.cast(rift, { targets: [bears], using: "flashback" });
  game.resolveAll();
  expect(
    [bears.zone, giant.zone],
    "Cast with flashback, the Rift isn't overloaded, and returns only its target",
  ).toEqual(["hand", "battlefield"]);
});
