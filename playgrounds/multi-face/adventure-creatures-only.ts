import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Garruk's Horde";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Garruk's Horde");
  const wurm = bob.put("battlefield", "Craw Wurm");
  const killer = alice.put("library", "Giant Killer");

  expectIllegal(
    () => alice.cast(killer, { targets: [wurm], face: "Chop Down" }),
    "601.3",
    "Permission for creature spells doesn't cover Chop Down",
  );

  alice.cast(killer, { face: "Giant Killer" });
  game.resolveAll();
  expect(killer.zone, "It does cover Giant Killer").toBe("battlefield");
});
