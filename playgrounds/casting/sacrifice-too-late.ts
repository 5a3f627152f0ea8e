import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Bone Splinters";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const splinters = alice.put("hand", "Bone Splinters");
  const shock = bob.put("hand", "Shock");

  game.advanceTo("upkeep", alice);
  bob.cast(shock, { targets: [bears] });
  game.advanceTo("precombat main");
  expectIllegal(
    () => alice.cast(splinters, { targets: [giant] }),
    "118.3",
    "With no creature to sacrifice, the spell can't be cast",
  );

  alice.put("battlefield", "Ornithopter");

  alice.cast(splinters, { targets: [giant] });
  game.resolveAll();
  expect(giant.zone, "With another creature, it can").toBe("graveyard");
});
