import { expect, scenario } from "judgecall";

export const about = "Rings of Brighthearth";

export const manaAbilities = scenario(({ game, alice }) => {
  game.supplyMana();
  const rings = alice.put("battlefield", "Rings of Brighthearth");
  const signet = alice.put("battlefield", "Izzet Signet");
  const dragon = alice.put("battlefield", "Shivan Dragon");

  alice.activate(signet);
  expect([alice.manaPool, game.stack.length], "The Signet makes mana, so the Rings don't trigger").toEqual([
    "{U}{R}",
    0,
  ]);
  alice.activate(dragon);
  expect(
    game.stack.map((item) => item.source),
    "The Dragon's ability only costs mana, so they do",
  ).toEqual([rings, dragon]);
});

export const ringsSacrificed = scenario(({ game, alice }) => {
  const rings = alice.put("battlefield", "Rings of Brighthearth");
  const thopter = alice.put("battlefield", "Ornithopter");
  const atog = alice.put("battlefield", "Atog");

  alice.activate(atog);
  alice.choose(thopter);
  expect(
    game.stack.map((item) => item.source),
    "Feeding the Ornithopter to Atog triggers the Rings",
  ).toEqual([rings, atog]);
  game.supplyMana();
  game.resolve();
  alice.choose(false);
  game.resolve();
  alice.activate(atog);
  expect([rings.zone, game.stack.map((item) => item.source)], "Feeding it the Rings themselves doesn't").toEqual([
    "graveyard",
    [atog],
  ]);
});

export const sameXOneCopy = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Rings of Brighthearth");
  const oracle = alice.put("battlefield", "Oracle of Nectars");

  alice.activate(oracle, { x: 3 });
  game.resolve();
  alice.choose(true);
  expect([game.question, game.stack.length], "Alice pays once, and isn't offered a second copy").toEqual([
    undefined,
    2,
  ]);
  game.resolveAll();
  expect(alice.life, "The copy also has X = 3, so she gains 6 life in all").toBe(26);
});

export const noLegalTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rings of Brighthearth");
  const assassin = alice.put("battlefield", "Royal Assassin");
  const bears = bob.put("battlefield", "Grizzly Bears", { tapped: true });

  alice.activate(assassin, { targets: [bears] });
  bears.untap();
  assassin.untap();
  game.resolve();
  alice.choose(true);
  expect(
    game.stack.map((item) => item.targets),
    "No creature is tapped now, so the copy still aims at the untapped Bears",
  ).toEqual([[bears], [bears]]);
});

export const newTargets = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Rings of Brighthearth");
  const garruk = alice.put("battlefield", "Garruk Wildspeaker");
  const forest = alice.put("battlefield", "Forest", { tapped: true });
  const island = alice.put("battlefield", "Island", { tapped: true });
  const swamp = alice.put("battlefield", "Swamp", { tapped: true });
  const plains = alice.put("battlefield", "Plains", { tapped: true });

  alice.activate(garruk, { ability: 0, targets: [forest, island] });
  game.resolve();
  alice.choose(true);
  expect(
    [game.isLegal(() => alice.choose(forest)), game.isLegal(() => alice.choose(plains))],
    "Alice may keep the copy's first target or change it",
  ).toEqual([true, true]);
  alice.choose(forest);
  expect(
    [game.isLegal(() => alice.choose(island)), game.isLegal(() => alice.choose(swamp))],
    "She may keep or change the second as well",
  ).toEqual([true, true]);
  alice.choose(swamp);
  expect(game.stack[0]?.targets, "She keeps the Forest and changes the Island to the Swamp").toEqual([forest, swamp]);
});

export const copyFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rings of Brighthearth");
  const sorcerer = alice.put("battlefield", "Prodigal Sorcerer");

  alice.activate(sorcerer, { targets: [bob] });
  game.resolve();
  alice.choose(true);
  alice.choose(alice);
  game.resolve();
  expect([alice.life, bob.life], "The copy, aimed at Alice, hits her while the original still waits").toEqual([19, 20]);
});

export const originalCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rings of Brighthearth");
  const tome = alice.put("battlefield", "Jayemdae Tome");
  const stifle = bob.put("hand", "Stifle");

  alice.activate(tome);
  bob.cast(stifle, { targets: game.stack.slice(1, 2) });
  game.resolve();
  game.resolve();
  alice.choose(true);
  game.resolveAll();
  expect(alice.cards("hand"), "Bob stifles the Tome's ability first, and Alice still draws from the copy").toEqual([
    "Wastes",
  ]);
});
