import { expect, scenario } from "judgecall";

export const about = "Shimmer Myr";

export const tooLateToRemove = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  const myr = alice.put("battlefield", "Shimmer Myr");
  const serpent = alice.put("hand", "Stonecoil Serpent");
  const shock = bob.put("hand", "Shock");

  alice.cast(serpent);
  expect(bob.canCast(shock), "Bob can't cast Shock while Alice is casting the Serpent").toBe(false);
  alice.choose(2);
  bob.cast(shock, { targets: [myr] });
  game.resolveAll();
  expect([myr.zone, serpent.zone], "He kills the Myr in response, and the Serpent resolves anyway").toEqual([
    "graveyard",
    "battlefield",
  ]);
});

export const artifactLands = scenario(({ game, alice }) => {
  game.supplyMana();
  game.startAt("beginning of combat");
  alice.put("battlefield", "Shimmer Myr");

  expect(alice.canCast(alice.put("hand", "Sol Ring")), "Alice can cast Sol Ring during combat").toBe(true);
  expect(alice.canPlay(alice.put("hand", "Darksteel Citadel")), "She can't play Darksteel Citadel then").toBe(false);
});
