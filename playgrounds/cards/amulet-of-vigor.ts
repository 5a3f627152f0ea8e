import { expect, scenario } from "judgecall";

export const about = "Amulet of Vigor";

export const mustEnterTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Amulet of Vigor");
  const gate = alice.put("hand", "Simic Guildgate");
  const forest = alice.put("library", "Forest");

  alice.play(gate);
  game.resolveAll();
  expect(gate.tapped, "The Amulet untaps a Guildgate, which enters tapped").toBe(false);
  alice.cast(alice.put("hand", "Rampant Growth"));
  game.resolveAll();
  alice.choose(forest);
  expect(forest.tapped, "It untaps the Forest that Rampant Growth puts in tapped").toBe(false);
  const island = alice.put("battlefield", "Island", { asEffect: true });
  island.tap();
  expect(game.stack, "It doesn't trigger for an Island that enters untapped and is then tapped").toHaveLength(0);
});

export const twoAmulets = scenario(({ game, alice }) => {
  alice.put("battlefield", "Amulet of Vigor");
  alice.put("battlefield", "Amulet of Vigor");
  const land = alice.put("hand", "Tranquil Thicket");

  alice.play(land);
  game.chooseFreely();
  expect(game.stack, "Both Amulets trigger").toHaveLength(2);
  game.resolve();
  alice.activate(land, { ability: 0 });
  game.resolve();
  expect([alice.manaPool, land.tapped], "Alice taps the land after the first, and the second untaps it again").toEqual([
    "{G}",
    false,
  ]);
});
