import { expect, scenario } from "judgecall";

export const about = "Valakut Exploration";

export const explorationLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const exploration = alice.put("battlefield", "Valakut Exploration");
  const shock = alice.put("library", "Shock");

  alice.put("battlefield", "Forest", { asEffect: true });
  game.resolveAll();
  exploration.destroy();
  game.advanceTo("upkeep", bob);
  expect([shock.zone, bob.life], "After the end step, Shock is still exiled and Bob is unhurt").toEqual(["exile", 20]);
  expect(alice.canCast(shock), "Alice can still cast it").toBe(true);
});

export const playedInResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Valakut Exploration");
  const [viper, giant] = alice.setLibrary(["Ambush Viper", "Hill Giant"]);

  alice.put("battlefield", "Forest", { asEffect: true });
  alice.put("battlefield", "Forest", { asEffect: true });
  game.advanceTo("end");
  alice.cast(viper);
  game.resolveAll();
  expect(
    [viper.zone, giant.zone, bob.life],
    "Alice flashes in the Viper, so only the Giant goes to the graveyard, for 1 damage",
  ).toEqual(["battlefield", "graveyard", 19]);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    alice.put("battlefield", "Valakut Exploration");

    alice.put("battlefield", "Forest", { asEffect: true });
    alice.put("battlefield", "Forest", { asEffect: true });
    game.advanceTo("end");
    game.resolveAll();
    expect(carol.life, "Two unplayed cards take Carol and Dave from 30 to 26").toBe(26);
  },
  { format: "two-headed giant" },
);

export const usualTiming = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Valakut Exploration");
  const forest = alice.put("hand", "Forest");
  const [island, bears] = alice.setLibrary(["Island", "Grizzly Bears"]);

  alice.play(forest);
  alice.put("battlefield", "Swamp", { asEffect: true });
  game.resolveAll();
  expect([island.zone, alice.canPlay(island)], "Having played a land, Alice can't play the exiled Island").toEqual([
    "exile",
    false,
  ]);
  expect(alice.canCast(bears), "She could cast the Bears in her main phase").toBe(true);
  game.advanceTo("beginning of combat");
  expect(alice.canCast(bears), "She can't cast them in combat").toBe(false);
});
