import { expect, scenario } from "judgecall";

export const about = "Valgavoth, Terror Eater";

export const lifeOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Valgavoth, Terror Eater");
  const [mulldrifter] = bob.setLibrary(["Mulldrifter"]);

  alice.cast(alice.put("hand", "Tome Scour"), { targets: [bob] });
  game.resolveAll();
  expect(alice.canCast(mulldrifter, { using: "evoke" }), "Alice can't evoke the exiled Mulldrifter").toBe(false);
  alice.life = 4;
  expect(alice.canCast(mulldrifter), "At 4 life she can't cast it, however much mana she has").toBe(false);
  alice.life = 20;
  alice.cast(mulldrifter);
  expect([alice.life, mulldrifter.manaSpent], "At 20, she pays 5 life and no mana").toEqual([15, 0]);
});

export const additionalCosts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const valgavoth = alice.put("battlefield", "Valgavoth, Terror Eater");
  const [kavu, rites] = bob.setLibrary(["Kavu Titan", "Village Rites"]);

  alice.cast(alice.put("hand", "Tome Scour"), { targets: [bob] });
  game.resolveAll();
  alice.cast(kavu, { kicked: true });
  expect([alice.life, kavu.manaSpent], "Alice pays 2 life for the Titan, and three mana to kick it").toEqual([18, 3]);
  alice.cast(rites);
  expect(valgavoth.zone, "For Village Rites she still has to sacrifice a creature").toBe("graveyard");
});

export const timing = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Valgavoth, Terror Eater");
  const [bears, forest, shock] = bob.setLibrary(["Grizzly Bears", "Forest", "Shock"]);

  alice.cast(alice.put("hand", "Tome Scour"), { targets: [bob] });
  game.resolveAll();
  expect(
    [alice.canCast(bears), alice.canPlay(forest)],
    "In her main phase, Alice can play the exiled Bears and Forest",
  ).toEqual([true, true]);
  game.advanceTo("end");
  expect(
    [alice.canCast(bears), alice.canPlay(forest), alice.canCast(shock)],
    "In her end step, she can cast only the instant",
  ).toEqual([false, false, true]);
});
