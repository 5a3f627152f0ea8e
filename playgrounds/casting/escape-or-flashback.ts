import { expect, scenario } from "judgecall";

export const about = "Underworld Breach";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Underworld Breach");
  const firebolt = alice.put("graveyard", "Firebolt");
  for (let count = 0; count < 3; count++) alice.put("graveyard", "Mountain");

  alice.cast(firebolt, { targets: [bob], using: "escape" });
  game.resolveAll();
  expect(firebolt.zone, "Cast with escape, Firebolt ignores its flashback and returns").toBe("graveyard");

  const kept = alice.put("graveyard", "Island");

  alice.cast(firebolt, { targets: [bob], using: "flashback" });
  game.resolveAll();
  expect([firebolt.zone, kept.zone], "Cast with flashback, it is exiled and needs no other cards").toEqual([
    "exile",
    "graveyard",
  ]);
});
