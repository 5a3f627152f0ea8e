import { expect, scenario } from "judgecall";

export const about = "Enduring Curiosity";

export const tokenStaysDead = scenario(({ game, alice }) => {
  const token = alice.put("battlefield", "Enduring Curiosity", { token: true });

  token.destroy();
  expect(game.stack, "The token's death triggers its ability").toHaveLength(1);
  game.resolve();
  expect(alice.cards("battlefield"), "Nothing returns").toEqual([]);
});

export const noCreatureTypes = scenario(({ game, alice }) => {
  const curiosity = alice.put("battlefield", "Enduring Curiosity");

  expect([curiosity.is("Cat"), curiosity.is("Glimmer")], "As a creature, it is a Cat Glimmer").toEqual([true, true]);
  curiosity.destroy();
  game.resolve();
  expect(
    [curiosity.zone, curiosity.is("creature"), curiosity.is("Cat"), curiosity.is("Glimmer")],
    "It returns as no creature, and neither a Cat nor a Glimmer",
  ).toEqual(["battlefield", false, false, false]);
});

export const copyReturns = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const curiosity = bob.put("battlefield", "Enduring Curiosity");
  const thopter = alice.put("battlefield", "Ornithopter");
  const mirrorweave = alice.put("hand", "Mirrorweave");

  alice.cast(mirrorweave, { targets: [curiosity] });
  game.resolve();
  thopter.destroy();
  game.resolve();
  expect(
    [thopter.zone, thopter.is("enchantment"), thopter.is("artifact"), thopter.is("creature")],
    "The Ornithopter dies as a copy, and returns as an enchantment that is no artifact or creature",
  ).toEqual(["battlefield", true, false, false]);
});
