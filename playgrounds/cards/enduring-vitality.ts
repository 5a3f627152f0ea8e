import { expect, scenario } from "judgecall";

export const about = "Enduring Vitality";

export const tokenCopy = scenario(({ game, alice }) => {
  const token = alice.put("battlefield", "Enduring Vitality", { token: true });

  token.destroy();
  expect(game.stack, "The token's ability triggers").toHaveLength(1);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Nothing returns").toEqual([]);
});

export const noCreatureTypes = scenario(({ game, alice }) => {
  const vitality = alice.put("battlefield", "Enduring Vitality");

  expect([vitality.is("Elk"), vitality.is("Glimmer")], "As a creature, it is an Elk Glimmer").toEqual([true, true]);
  vitality.destroy();
  game.resolveAll();
  expect([vitality.zone, vitality.is("creature")], "It returns, but not as a creature").toEqual(["battlefield", false]);
  expect([vitality.is("Elk"), vitality.is("Glimmer")], "It has neither creature type").toEqual([false, false]);
});

export const cardCopy = scenario(({ game, alice, bob }) => {
  const vitality = bob.put("battlefield", "Enduring Vitality");
  const metamorph = alice.put("battlefield", "Phyrexian Metamorph", { asEffect: true });
  game.chooseFreely(true, vitality);

  metamorph.destroy();
  game.resolveAll();
  game.chooseFreely(false);
  expect([metamorph.zone, metamorph.is("enchantment")], "The Metamorph returns as an enchantment").toEqual([
    "battlefield",
    true,
  ]);
  expect([metamorph.is("artifact"), metamorph.is("creature")], "It is neither an artifact nor a creature").toEqual([
    false,
    false,
  ]);
});
