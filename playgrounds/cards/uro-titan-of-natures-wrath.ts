import { expect, scenario } from "judgecall";

export const about = "Uro, Titan of Nature's Wrath";

export const notALandPlay = scenario(({ game, alice, bob }) => {
  game.startAt("precombat main", bob);
  const forest = alice.put("hand", "Forest");

  const uro = alice.put("battlefield", "Uro, Titan of Nature's Wrath", { asEffect: true });
  game.chooseFreely();
  game.resolveAll();
  alice.choose(forest);
  game.resolveAll();
  expect([forest.zone, alice.life], "On Bob's turn, Alice gains 3 and puts in a Forest").toEqual(["battlefield", 23]);
  expect(uro.zone, "Uro wasn't cast, so she sacrifices it").toBe("graveyard");
});

export const castFromHand = scenario(({ game, alice }) => {
  game.supplyMana();
  const uro = alice.put("hand", "Uro, Titan of Nature's Wrath");
  const forest = alice.put("hand", "Forest");
  const island = alice.put("hand", "Island");

  alice.play(forest);
  alice.cast(uro);
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  alice.choose(island);
  game.resolveAll();
  expect([island.zone, game.landsPlayed], "Alice puts in the Island after playing her land for the turn").toEqual([
    "battlefield",
    1,
  ]);
  expect(uro.zone, "Uro didn't escape, so she sacrifices it").toBe("graveyard");
});

export const otherPermission = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Muldrotha, the Gravetide");
  const uro = alice.put("graveyard", "Uro, Titan of Nature's Wrath");
  alice.setLibrary(["Shock", "Shock"]);

  alice.cast(uro, { using: "normal" });
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  expect([uro.zone, alice.life], "Cast through Muldrotha, Uro enters and is sacrificed").toEqual(["graveyard", 23]);
});
