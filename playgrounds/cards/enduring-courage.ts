import { expect, scenario } from "judgecall";

export const about = "Enduring Courage";

export const tokenCopy = scenario(({ game, alice }) => {
  const token = alice.put("battlefield", "Enduring Courage", { token: true });

  token.destroy();
  expect(game.stack, "The token's ability triggers").toHaveLength(1);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Nothing returns").toEqual([]);
});

export const losesCreatureTypes = scenario(({ game, alice }) => {
  const courage = alice.put("battlefield", "Enduring Courage");
  expect([courage.is("Dog"), courage.is("Glimmer")], "As a creature, it is a Dog Glimmer").toEqual([true, true]);

  courage.destroy();
  game.resolveAll();
  expect([courage.zone, courage.is("Dog"), courage.is("Glimmer")], "It returns with neither type").toEqual([
    "battlefield",
    false,
    false,
  ]);
});

export const nontokenCopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const courage = bob.put("battlefield", "Enduring Courage");
  const juggernaut = alice.put("battlefield", "Juggernaut");
  const polymorph = alice.put("hand", "True Polymorph");

  alice.cast(polymorph, { targets: [juggernaut, courage] });
  game.resolveAll();
  juggernaut.destroy();
  game.resolveAll();
  expect(
    [juggernaut.zone, juggernaut.name, juggernaut.is("enchantment")],
    "The Juggernaut dies as a copy, and returns as an enchantment",
  ).toEqual(["battlefield", "Juggernaut", true]);
  expect([juggernaut.is("artifact"), juggernaut.is("creature")], "It is neither an artifact nor a creature").toEqual([
    false,
    false,
  ]);
});
