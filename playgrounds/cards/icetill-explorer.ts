import { expect, scenario } from "judgecall";

export const about = "Icetill Explorer";

export const noCycling = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Icetill Explorer");
  const thicket = alice.put("graveyard", "Tranquil Thicket");

  expect(alice.canPlay(thicket), "Alice can play the Thicket from her graveyard").toBe(true);
  expect(alice.canActivate(thicket, { ability: 1 }), "She can't cycle it there").toBe(false);
});

export const usualTiming = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("beginning of combat");
  alice.put("battlefield", "Icetill Explorer");
  const forest = alice.put("graveyard", "Forest");

  expect(alice.canPlay(forest), "Alice can't play the Forest during combat").toBe(false);
  game.advanceTo("postcombat main");
  alice.cast(alice.put("hand", "Fog"));
  expect(alice.canPlay(forest), "She can't with a spell on the stack").toBe(false);
  game.resolveAll();
  expect(alice.canPlay(forest), "She can in her main phase with the stack empty").toBe(true);
  game.advanceTo("precombat main", bob);
  expect(alice.canPlay(forest), "She can't in Bob's main phase").toBe(false);
});

export const landPlaysAddUp = scenario(({ game, alice }) => {
  alice.put("battlefield", "Icetill Explorer");
  alice.put("battlefield", "Exploration");

  alice.play(alice.put("hand", "Forest"));
  game.resolveAll();
  alice.play(alice.put("hand", "Island"));
  game.resolveAll();
  alice.play(alice.put("hand", "Swamp"));
  game.resolveAll();
  expect(game.landsPlayed, "With Exploration, Alice plays three lands").toBe(3);
  expect(alice.canPlay(alice.put("hand", "Plains")), "She can't play a fourth").toBe(false);
});
