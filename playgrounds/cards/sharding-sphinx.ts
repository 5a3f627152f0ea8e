import { expect, scenario } from "judgecall";

export const about = "Sharding Sphinx";

export const coloredArtifact = scenario(({ game, alice, bob }) => {
  const sphinx = alice.put("hand", "Sharding Sphinx");
  const shatter = bob.put("hand", "Shatter");
  const blast = bob.put("hand", "Red Elemental Blast");
  alice.addMana("{C}{C}{C}{C}{C}{C}");
  expect(
    [sphinx.colors, alice.canCast(sphinx)],
    "It is blue in Alice's hand, and colorless mana can't cast it",
  ).toEqual([["U"], false]);

  game.supplyMana();
  alice.cast(sphinx);
  expect(bob.canCast(blast, { modes: [0], targets: [sphinx] }), "Red Elemental Blast could counter it").toBe(true);
  game.resolveAll();
  expect(sphinx.has("flying"), "It resolves as a flying creature").toBe(true);
  bob.cast(shatter, { targets: [sphinx] });
  game.resolveAll();
  expect([sphinx.zone, sphinx.colors], "Shatter destroys it, and it is still blue in the graveyard").toEqual([
    "graveyard",
    ["U"],
  ]);
});
