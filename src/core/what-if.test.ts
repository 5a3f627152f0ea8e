import { expect, expectIllegal, test } from "./testing/kit.ts";

test("601.2b: a spell whose only target needs a large X isn't called illegal", ({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.creature("40/40");
  alice.cast(alice.spell("Destroy target creature with power X or less.", { cost: "{X}" }));
  alice.choose(45);
  game.resolveAll();
  expect(giant.zone).toBe("graveyard");
});

test("601.2b: a large X that alone would work is found beside a small one", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.creature("2/2", "", { cost: "{2}" });
  const large = bob.creature("2/2", "", { cost: "{30}" });
  alice.cast(alice.spell("Destroy target creature with mana value X.", { cost: "{X}" }));
  alice.choose(30);
  game.resolveAll();
  expect(large.zone).toBe("graveyard");
});

test("601.2, 601.2c: a spell that has no target for any X is refused before X is asked for", ({ game, alice }) => {
  game.supplyMana();
  const spell = alice.spell("Destroy target creature with mana value X.", { cost: "{X}" });
  expectIllegal(() => alice.cast(spell), "601.2c");
  expect(spell.zone).toBe("hand");
});
