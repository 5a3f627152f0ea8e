import { expect, scenario } from "judgecall";

export const about = "Steel Hellkite";

export const xIsZero = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hellkite = alice.put("battlefield", "Steel Hellkite");
  const treasure = bob.createToken("Treasure");
  const thopter = bob.put("battlefield", "Ornithopter");
  const serpent = bob.put("hand", "Stonecoil Serpent");
  bob.put("battlefield", "Vedalken Orrery");
  bob.put("battlefield", "Forest");
  bob.cast(serpent, { x: 3 });

  alice.attack(hellkite);
  game.advanceTo("end of combat");
  alice.activate(hellkite, { ability: 1, x: 0 });
  game.resolveAll();
  expect(thopter.zone, "Ornithopter, which costs 0, is destroyed").toBe("graveyard");
  expect(treasure?.exists, "So is the Treasure token, which has no mana cost").toBe(false);
  expect(serpent.zone, "So is the Serpent, though it was cast with X as 3").toBe("graveyard");
  expect(bob.cards("battlefield"), "The Orrery and the land remain").toEqual(["Vedalken Orrery", "Forest"]);
});

export const copies = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hellkite = alice.put("battlefield", "Steel Hellkite");
  const elemental = bob.put("battlefield", "Air Elemental");
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = bob.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, elemental);

  alice.attack(hellkite);
  game.advanceTo("end of combat");
  alice.activate(hellkite, { ability: 1, x: 5 });
  game.resolveAll();
  expect(
    [elemental.zone, angel.zone],
    "X as 5 destroys the Elemental and the Angel, each three generic and two colored mana",
  ).toEqual(["graveyard", "graveyard"]);
  expect(clone.zone, "It also destroys the four-mana Clone that copies the Elemental").toBe("graveyard");
});

export const costsPaid = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hellkite = alice.put("battlefield", "Steel Hellkite");
  const titan = bob.put("hand", "Kavu Titan");
  const zurgo = bob.put("hand", "Zurgo Bellstriker");
  bob.put("battlefield", "Vedalken Orrery");
  bob.cast(titan, { kicked: true });
  bob.cast(zurgo, { using: "dash" });

  alice.attack(hellkite);
  game.advanceTo("end of combat");
  alice.activate(hellkite, { ability: 1, x: 2 });
  game.resolveAll();
  expect(titan.zone, "X as 2 destroys the Titan, which was kicked for five mana").toBe("graveyard");
  expect(zurgo.zone, "It misses the one-mana Zurgo, who was dashed for two").toBe("battlefield");
});

export const controlNow = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hellkite = alice.put("battlefield", "Steel Hellkite");
  const given = alice.put("battlefield", "Mind Stone");
  const taken = bob.put("battlefield", "Grizzly Bears");

  alice.attack(hellkite);
  game.advanceTo("postcombat main");
  alice.cast(alice.put("hand", "Donate"), { targets: [bob, given] });
  game.resolveAll();
  alice.cast(alice.put("hand", "Act of Treason"), { targets: [taken] });
  game.resolveAll();
  const knight = bob.put("battlefield", "White Knight", { asEffect: true });
  alice.activate(hellkite, { ability: 1, x: 2 });
  game.resolveAll();
  expect(
    [given.zone, knight.zone],
    "The Stone that Bob was given and the Knight that came after combat are destroyed",
  ).toEqual(["graveyard", "graveyard"]);
  expect(taken.zone, "The Bears that Alice took from him aren't").toBe("battlefield");
});

export const exactlyX = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const hellkite = alice.put("battlefield", "Steel Hellkite");
  bob.put("battlefield", "Sol Ring");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  const safe = carol.put("battlefield", "Grizzly Bears");

  alice.attack([hellkite, bob]);
  game.advanceTo("end of combat");
  alice.activate(hellkite, { ability: 1, x: 2 });
  game.resolveAll();
  expect(bob.cards("battlefield"), "Bob loses his Bears, but nothing cheaper or dearer").toEqual([
    "Sol Ring",
    "Hill Giant",
  ]);
  expect(safe.zone, "Carol wasn't damaged, so her Bears survive").toBe("battlefield");
});

export const noDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hellkite = alice.put("battlefield", "Steel Hellkite");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.activate(hellkite, { ability: 1, x: 2 });
  expect(game.stack, "Alice activates the ability before combat").toHaveLength(1);
  game.resolveAll();
  expect(bears.zone, "It destroys nothing").toBe("battlefield");
});
