import { expect, scenario } from "judgecall";

export const about = "Foreboding Fruit";

export const manaReallySpent = scenario(({ game, alice }) => {
  alice.put("battlefield", "Chromatic Orrery", { tapped: true });

  alice.addMana("{G}{G}{G}");
  alice.cast(alice.put("hand", "Foreboding Fruit"), { targets: [alice] });
  game.resolveAll();
  expect(
    [alice.life, alice.cards("battlefield")],
    "The Orrery lets green mana pay for it, but that makes no Food",
  ).toEqual([18, ["Chromatic Orrery"]]);

  alice.addMana("{B}{B}{B}");
  alice.cast(alice.put("hand", "Foreboding Fruit"), { targets: [alice] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Three real black mana does").toContain("Food Token");
});

export const noOverpaying = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fruit = alice.put("library", "Foreboding Fruit");

  alice.cast(alice.put("hand", "Bloodbraid Elf"));
  alice.addMana("{B}{B}{B}");
  game.resolve();
  game.chooseFreely(true, bob);
  game.resolveAll();
  expect(
    [fruit.zone, alice.manaPool, alice.cards("battlefield")],
    "Cast by cascade, it takes none of Alice's black mana and makes no Food",
  ).toEqual(["graveyard", "{B}{B}{B}", ["Bloodbraid Elf"]]);

  alice.put("battlefield", "Jet Medallion");
  alice.cast(alice.put("hand", "Foreboding Fruit"), { targets: [bob] });
  game.resolveAll();
  expect(
    [alice.manaPool, alice.cards("battlefield").length],
    "With Jet Medallion she can spend only two, and again gets no Food",
  ).toEqual(["{B}", 2]);
});
