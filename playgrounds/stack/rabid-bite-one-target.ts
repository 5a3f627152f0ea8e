import { expect, scenario } from "judgecall";

export const about = "Rabid Bite";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const wurm = alice.put("battlefield", "Craw Wurm");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const rabidBite = alice.put("hand", "Rabid Bite");
  const unsummon = bob.put("hand", "Unsummon");
  const secondRabidBite = alice.put("hand", "Rabid Bite");
  const blossomingDefense = bob.put("hand", "Blossoming Defense");

  alice.cast(rabidBite, { targets: [giant, bears] });
  bob.cast(unsummon, { targets: [giant] });
  game.resolveAll();
  expect(bears.damage, "With the biter gone, the Bears are dealt no damage").toBe(0);

  alice.cast(secondRabidBite, { targets: [wurm, bears] });
  bob.cast(blossomingDefense, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, bears.damage], "Nor are they once they have hexproof").toEqual(["battlefield", 0]);
});
