import { expect, scenario } from "judgecall";

export const about = "Imprisoned in the Moon";

export const laterAbilities = scenario(({ game, alice }) => {
  game.supplyMana();
  const angel = alice.put("battlefield", "Serra Angel");
  const moon = alice.put("hand", "Imprisoned in the Moon");
  const intervention = alice.put("hand", "Heroic Intervention");

  alice.cast(moon, { targets: [angel] });
  game.resolve();
  expect(
    [angel.abilities.length, angel.couldProduce()],
    "The Angel's only ability now is to tap for colorless mana",
  ).toEqual([1, ["C"]]);
  alice.cast(intervention);
  game.resolve();
  angel.destroy();
  expect(angel.zone, "Indestructible that it gains afterwards saves it from being destroyed").toBe("battlefield");
});

export const aurasAndEquipment = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const strength = bob.put("battlefield", "Holy Strength", { attachedTo: bears });
  const splitter = bob.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const moon = alice.put("hand", "Imprisoned in the Moon");

  alice.cast(moon, { targets: [bears] });
  game.resolve();
  expect(strength.zone, "Holy Strength goes to the graveyard").toBe("graveyard");
  expect([splitter.zone, splitter.attachedTo], "Bonesplitter stays on the battlefield, unattached").toEqual([
    "battlefield",
    undefined,
  ]);
  expect(bears.counters("+1/+1"), "The land keeps both +1/+1 counters").toBe(2);
});

export const stillAPlains = scenario(({ alice, bob }) => {
  const plains = alice.put("battlefield", "Plains");
  bob.put("battlefield", "Imprisoned in the Moon", { attachedTo: plains });

  expect(plains.is("Plains"), "The enchanted land is still a Plains").toBe(true);
  expect(plains.couldProduce(), "It can make colorless mana, but not white").toEqual(["C"]);
});

export const tappedPlaneswalker = scenario(({ alice, bob }) => {
  const jace = alice.put("battlefield", "Jace Beleren");
  const moon = bob.put("battlefield", "Imprisoned in the Moon", { attachedTo: jace });

  alice.activate(jace);
  expect([alice.manaPool, jace.tapped], "Alice taps the imprisoned Jace for mana").toEqual(["{C}", true]);
  moon.destroy();
  alice.activate(jace, { ability: 0 });
  expect([jace.tapped, jace.counters("loyalty")], "With the Aura gone, she uses his +2 although he is tapped").toEqual([
    true,
    5,
  ]);
});

export const stillLegendary = scenario(({ alice, bob }) => {
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda");
  bob.put("battlefield", "Imprisoned in the Moon", { attachedTo: isamaru });

  expect(
    [isamaru.is("legendary"), isamaru.is("land"), isamaru.is("creature")],
    "Isamaru is a legendary land, and no longer a creature",
  ).toEqual([true, true, false]);
});
