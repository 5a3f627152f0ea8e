import { expect, scenario } from "judgecall";

export const about = "Sylvan Library";

export const earlierDraws = scenario(({ game, bob }) => {
  game.supplyMana();
  game.startAt("upkeep");
  game.advanceTo("upkeep", bob);
  bob.put("battlefield", "Sylvan Library");
  const swamp = bob.put("hand", "Swamp");
  const [forest, , island] = bob.setLibrary(["Forest", "Wastes", "Island", "Wastes", "Wastes"]);

  bob.draw();
  game.advanceTo("draw");
  bob.draw();
  game.resolve();
  bob.choose(true);
  expect(
    game.isLegal(() => bob.choose([swamp, forest])),
    "Bob can't choose the Swamp that he began the turn with",
  ).toBe(false);
  bob.choose([forest, island]);
  game.chooseFreely();
  expect([forest.zone, island.zone], "He puts back a card drawn in his upkeep and one drawn in response").toEqual([
    "library",
    "library",
  ]);
});

export const noRealDraw = scenario(({ game, bob }) => {
  game.startAt("end");
  bob.put("battlefield", "Sylvan Library");
  bob.put("battlefield", "Tomorrow, Azami's Familiar");

  game.advanceTo("draw", bob);
  game.chooseFreely();
  game.resolve();
  bob.choose(true);
  game.chooseFreely();
  expect(
    [bob.cards("hand").length, bob.life],
    "Tomorrow replaces all three draws, so Bob keeps three cards and pays nothing",
  ).toEqual([3, 20]);
});

export const oneRealDraw = scenario(({ game, bob }) => {
  game.startAt("end");
  bob.put("battlefield", "Sylvan Library");
  const forest = bob.put("library", "Forest");
  const imp = bob.put("graveyard", "Stinkweed Imp");
  const loam = bob.put("graveyard", "Life from the Loam");

  game.advanceTo("draw", bob);
  game.chooseFreely();
  game.resolve();
  bob.choose(true);
  game.chooseFreely(true);
  expect([imp.zone, loam.zone], "Bob dredges in place of both extra draws").toEqual(["hand", "hand"]);
  expect([forest.zone, bob.life], "He must still pay 4 life to keep the Forest, his one real draw").toEqual([
    "hand",
    16,
  ]);
});

export const twoLibraries = scenario(({ game, bob }) => {
  game.startAt("end");
  bob.put("battlefield", "Sylvan Library");
  bob.put("battlefield", "Sylvan Library");
  const [, island, swamp, plains] = bob.setLibrary(["Forest", "Island", "Swamp", "Plains", "Mountain"]);

  game.advanceTo("draw", bob);
  game.chooseFreely();
  game.resolve();
  bob.choose(true);
  bob.choose([island, swamp]);
  game.chooseFreely();
  expect([bob.cards("hand"), game.stack.length], "Bob puts two cards back before the second Library resolves").toEqual([
    ["Forest"],
    1,
  ]);
  game.resolve();
  bob.choose(true);
  expect([island.zone, swamp.zone, plains.zone], "The second shows him the same two cards, and no deeper one").toEqual([
    "hand",
    "hand",
    "library",
  ]);
  game.chooseFreely();
});

export const ordering = scenario(({ game, alice, bob }) => {
  game.startAt("end");
  const library = bob.put("battlefield", "Sylvan Library");
  const mine = bob.put("battlefield", "Howling Mine");
  const kami = alice.put("battlefield", "Kami of the Crescent Moon");

  game.advanceTo("draw", bob);
  expect(
    game.isLegal(() => bob.choose([library, mine])),
    "Bob could have the Library resolve before his Howling Mine",
  ).toBe(true);
  bob.choose([mine, library]);
  expect(
    game.stack.map((item) => item.source),
    "Alice's Kami resolves first, then his Mine, then the Library",
  ).toEqual([kami, mine, library]);
});

export const noActionsBetween = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end");
  bob.put("battlefield", "Sylvan Library");
  const [, shock] = bob.setLibrary(["Forest", "Shock", "Island"]);

  game.advanceTo("draw", bob);
  game.resolve();
  bob.choose(true);
  expect(
    [shock.zone, bob.canCast(shock, { targets: [alice] })],
    "Bob has drawn Shock, but can't cast it while he has yet to choose",
  ).toEqual(["hand", false]);
  game.chooseFreely();
});

export const normalDrawFirst = scenario(({ game, bob }) => {
  game.startAt("end");
  const library = bob.put("battlefield", "Sylvan Library");

  game.advanceTo("draw", bob);
  expect(
    [bob.cards("hand").length, game.stack[0]?.source],
    "Bob already has his card for the turn when the Library's ability is on the stack",
  ).toEqual([1, library]);
});

export const zeroOneOrTwo = scenario(({ game, bob }) => {
  game.startAt("end");
  bob.put("battlefield", "Sylvan Library");

  game.advanceTo("draw", bob);
  game.resolve();
  bob.choose(true);
  game.chooseFreely(true);
  expect([bob.cards("hand").length, bob.life], "Bob puts nothing back, and pays 8 life").toEqual([3, 12]);

  game.advanceTo("draw", bob);
  game.resolve();
  bob.choose(true);
  bob.choose(true);
  bob.choose(false);
  expect([bob.cards("hand").length, bob.life], "Next turn he puts one back, and pays 4").toEqual([5, 8]);

  game.advanceTo("draw", bob);
  game.resolve();
  bob.choose(true);
  game.chooseFreely();
  expect([bob.cards("hand").length, bob.life], "The turn after, he puts both back and pays nothing").toEqual([6, 8]);
});
