import { expect, scenario } from "judgecall";

export const about = "Ancient Greenwarden";

export const playTriggers = scenario(({ game, alice }) => {
  alice.put("battlefield", "Ancient Greenwarden");
  alice.put("battlefield", "Horn of Greed");
  alice.put("battlefield", "Courser of Kruphix");
  const forest = alice.put("hand", "Forest");

  alice.play(forest);
  game.chooseFreely();
  game.resolveAll();
  expect(
    [alice.cards("hand").length, alice.life],
    "Horn of Greed draws once, while the Courser's landfall happens twice",
  ).toEqual([1, 22]);
});

export const landFace = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ancient Greenwarden");
  const mammoth = alice.put("graveyard", "Kazandu Mammoth");

  expect(alice.canCast(mammoth), "Alice can't cast Kazandu Mammoth from her graveyard").toBe(false);
  alice.play(mammoth, { face: "Kazandu Valley" });
  expect([mammoth.zone, mammoth.name], "She can play it as Kazandu Valley").toEqual(["battlefield", "Kazandu Valley"]);
});

export const noCycling = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ancient Greenwarden");
  const thicket = alice.put("graveyard", "Tranquil Thicket");

  expect(
    [alice.canActivate(thicket, { ability: 0 }), alice.canActivate(thicket, { ability: 1 })],
    "In the graveyard, the Thicket can't be cycled or tapped for mana",
  ).toEqual([false, false]);
  alice.play(thicket);
  expect(thicket.zone, "Alice can only play it").toBe("battlefield");
});

export const usualTiming = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep");
  alice.put("battlefield", "Ancient Greenwarden");
  const forest = alice.put("graveyard", "Forest");
  const island = alice.put("graveyard", "Island");
  const shock = alice.put("hand", "Shock");
  expect(alice.canPlay(forest), "Alice can't play the Forest in her upkeep").toBe(false);

  game.advanceTo("precombat main");
  alice.cast(shock, { targets: [bob] });
  expect(alice.canPlay(forest), "Nor with a spell on the stack").toBe(false);
  game.resolveAll();
  alice.play(forest);
  expect(
    [forest.zone, alice.canPlay(island)],
    "She plays it once the stack is empty, and can't play a second land",
  ).toEqual(["battlefield", false]);
  game.advanceTo("precombat main", bob);
  expect(alice.canPlay(island), "She can't play one on Bob's turn").toBe(false);
});

export const separateTargets = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Ancient Greenwarden");
  alice.put("battlefield", "Ob Nixilis, the Fallen");
  const forest = alice.put("hand", "Forest");

  alice.play(forest);
  alice.choose(alice);
  alice.choose(bob);
  expect(
    game.stack.map((item) => item.targets),
    "Ob Nixilis's two triggers have different targets",
  ).toEqual([[bob], [alice]]);
  game.resolve();
  alice.choose(true);
  game.resolve();
  alice.choose(false);
  expect([bob.life, alice.life], "Alice says yes to one and no to the other").toEqual([17, 20]);
});

export const separateModes = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Ancient Greenwarden");
  alice.put("battlefield", "Retreat to Hagra");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const forest = alice.put("hand", "Forest");

  alice.play(forest);
  alice.choose(0);
  alice.choose(bears);
  alice.choose(1);
  game.resolveAll();
  expect([bears.power, bob.life], "One of the Retreat's triggers pumps the Bears, and the other drains Bob").toEqual([
    3, 19,
  ]);
});

export const ownAndLandfall = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Ancient Greenwarden");
  alice.put("battlefield", "Ruin Crab");
  const fountain = alice.put("hand", "Radiant Fountain");

  alice.play(fountain);
  game.chooseFreely();
  game.resolveAll();
  expect(alice.life, "The Fountain gains Alice 2 life twice").toBe(24);
  expect(bob.cards("graveyard"), "The Crab mills three twice").toHaveLength(6);
});

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const wave = alice.put("hand", "Genesis Wave");
  const [warden, fountain] = alice.setLibrary(["Ancient Greenwarden", "Radiant Fountain"]);

  alice.cast(wave, { x: 6 });
  game.resolve();
  alice.choose([warden, fountain]);
  game.resolveAll();
  expect(alice.life, "The Fountain enters with the Greenwarden and triggers twice").toBe(24);
});

export const itselfALand = scenario(({ game, alice }) => {
  alice.put("battlefield", "Ashaya, Soul of the Wild");
  alice.put("battlefield", "Soul Warden");

  alice.put("battlefield", "Ancient Greenwarden", { asEffect: true });
  game.resolveAll();
  expect(alice.life, "The Greenwarden enters as a land, so Soul Warden triggers twice for it").toBe(22);

  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  game.resolveAll();
  expect(alice.life, "It triggers twice for the Bears, which Ashaya makes a land too").toBe(24);
});

export const several = scenario(({ game, alice }) => {
  alice.put("battlefield", "Ancient Greenwarden");
  alice.put("battlefield", "Ancient Greenwarden");

  alice.put("battlefield", "Radiant Fountain", { asEffect: true });
  expect(game.stack, "With two, the Fountain triggers three times").toHaveLength(3);
  game.resolveAll();

  alice.put("battlefield", "Ancient Greenwarden");
  alice.put("battlefield", "Radiant Fountain", { asEffect: true });
  expect(game.stack, "With three, another triggers four times").toHaveLength(4);
});

export const replacements = scenario(({ game, alice }) => {
  alice.put("battlefield", "Ancient Greenwarden");
  const mine = alice.put("graveyard", "Gemstone Mine");

  alice.play(mine);
  expect(mine.counters("mining"), "Gemstone Mine enters with its usual three counters").toBe(3);

  alice.put("battlefield", "Cavern of Souls", { asEffect: true });
  alice.choose("Elf");
  expect(game.question, "Cavern of Souls asks for only one type").toBeUndefined();
});

export const creatureTrigger = scenario(({ game, alice }) => {
  alice.put("battlefield", "Ancient Greenwarden");
  alice.put("battlefield", "Soul Warden");
  const arbor = alice.put("hand", "Dryad Arbor");

  alice.play(arbor);
  game.resolveAll();
  expect(alice.life, "Soul Warden triggers twice for Dryad Arbor, a land creature").toBe(22);
});
