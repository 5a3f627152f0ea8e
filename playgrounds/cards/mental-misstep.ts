import { expect, scenario } from "judgecall";

export const about = "Mental Misstep";

export const stillBlue = scenario(({ game, alice, bob }) => {
  const misstep = alice.put("hand", "Mental Misstep");
  const dismember = alice.put("hand", "Dismember");
  const shock = bob.put("hand", "Shock");
  bob.addMana("{R}");

  bob.cast(shock, { targets: [alice] });
  alice.cast(misstep, { targets: [shock], life: 1 });
  expect([alice.life, misstep.colors], "Alice pays 2 life and no mana, and the Misstep is blue").toEqual([18, ["U"]]);
  expect(misstep.manaValue, "Its mana value is 1").toBe(1);
  expect(dismember.manaValue, "Dismember's two Phyrexian symbols count 1 each, for a total of 3").toBe(3);
  game.resolveAll();
  expect([shock.zone, alice.life], "The Misstep counters Shock").toEqual(["graveyard", 18]);
});

export const chosenEarly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Trinisphere");
  const misstep = alice.put("hand", "Mental Misstep");
  const spellskite = alice.put("battlefield", "Spellskite");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  alice.activate(spellskite, { targets: [shock], life: 1 });
  expect(alice.life, "Alice chooses life as she announces Spellskite's ability").toBe(18);
  alice.cast(misstep, { targets: [shock], life: 1 });
  expect(
    [alice.life, misstep.manaSpent],
    "She announces life for the Misstep, and Trinisphere then adds three mana",
  ).toEqual([16, 3]);
});

export const xCounts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const misstep = alice.put("hand", "Mental Misstep");
  const blaze = bob.put("hand", "Blaze");
  const serpent = bob.put("hand", "Stonecoil Serpent");

  bob.cast(blaze, { x: 2, targets: [alice] });
  expect(
    alice.canCast(misstep, { targets: [blaze] }),
    "With X as 2, Blaze has mana value 3 and can't be targeted",
  ).toBe(false);
  game.resolveAll();
  bob.cast(serpent, { x: 1 });
  alice.cast(misstep, { targets: [serpent] });
  game.resolveAll();
  expect(serpent.zone, "With X as 1, the Serpent has mana value 1 and is countered").toBe("graveyard");
});

export const tooLittleLife = scenario(({ alice, bob }) => {
  const misstep = alice.put("hand", "Mental Misstep");
  const growth = bob.put("hand", "Giant Growth");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.addMana("{G}");

  bob.cast(growth, { targets: [bears] });
  alice.life = 2;
  expect(alice.canCast(misstep, { targets: [growth], life: 1 }), "At 2 life, Alice could pay with life").toBe(true);
  alice.life = 1;
  expect(alice.canCast(misstep, { targets: [growth], life: 1 }), "At 1 life, she can't").toBe(false);
});

export const notAColor = scenario(({ game, alice }) => {
  const birds = alice.put("battlefield", "Birds of Paradise");
  const misstep = alice.put("hand", "Mental Misstep");
  const pest = alice.put("hand", "Signal Pest");
  alice.addMana("{C}");

  expect(misstep.colors, "The Misstep's only color is blue").toEqual(["U"]);
  expect(birds.couldProduce(), "Mana of any color means just the usual five").toEqual(["W", "U", "B", "R", "G"]);
  alice.cast(pest, { pay: "{C}" });
  alice.cast(misstep, { targets: [pest] });
  game.resolveAll();
  expect(
    [birds.tapped, alice.life, pest.zone],
    "Ordinary blue mana pays for the Misstep, which counters the Pest",
  ).toEqual([true, 20, "graveyard"]);
});
