import { expect, scenario } from "judgecall";

export const about = "Niv-Mizzet, Parun";

export const notADraw = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Niv-Mizzet, Parun");
  const map = alice.put("battlefield", "Expedition Map");
  const forest = alice.put("library", "Forest");

  alice.activate(map);
  game.resolve();
  alice.choose(forest);
  expect([forest.zone, game.stack.length], "Fetching a Forest into her hand doesn't trigger Niv-Mizzet").toEqual([
    "hand",
    0,
  ]);
  alice.draw();
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "Drawing a card does").toBe(19);
});

export const oncePerCard = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Niv-Mizzet, Parun");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.draw(2);
  expect(alice.cards("hand"), "Alice has both cards when she is asked for the first target").toHaveLength(2);
  alice.choose(elves);
  alice.choose(bob);
  game.resolveAll();
  expect([elves.zone, bob.life], "Two triggers kill the Elves and hit Bob").toEqual(["graveyard", 19]);
});

export const beforeTheSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Niv-Mizzet, Parun");
  const fog = bob.put("hand", "Fog");

  bob.cast(fog);
  game.resolve();
  alice.choose(bob);
  game.resolve();
  expect(
    [alice.cards("hand").length, bob.life, fog.zone],
    "Alice draws and deals 1 damage with Fog still on the stack",
  ).toEqual([1, 19, "stack"]);
});

export const spellCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Niv-Mizzet, Parun");
  const apprentice = alice.put("battlefield", "Daring Apprentice");
  const fog = bob.put("hand", "Fog");

  bob.cast(fog);
  alice.activate(apprentice, { targets: [fog] });
  game.resolve();
  expect([fog.zone, alice.cards("hand").length], "Fog is countered before the trigger resolves").toEqual([
    "graveyard",
    0,
  ]);
  game.resolve();
  alice.choose(bob);
  expect(alice.cards("hand"), "Alice draws anyway").toHaveLength(1);
});

export const drawsTheAnswer = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const niv = alice.put("battlefield", "Niv-Mizzet, Parun");
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  const counterspell = alice.put("library", "Counterspell");
  const murder = bob.put("hand", "Murder");

  bob.cast(murder, { targets: [niv] });
  game.resolve();
  alice.choose(bob);
  game.resolve();
  expect(bob.canActivate(sorcerer), "After the draw, abilities can be activated with Murder still waiting").toBe(true);
  alice.cast(counterspell, { targets: [murder] });
  game.resolve();
  alice.choose(bob);
  game.resolveAll();
  expect([murder.zone, niv.zone], "Alice counters Murder with the card that she just drew").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
