import { expect, scenario } from "judgecall";

export const about = "Walk-In Closet // Forgotten Cellar";

export const unlockTriggers = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Yarok, the Desecrated");
  const first = alice.put("hand", "Walk-In Closet // Forgotten Cellar");
  const second = alice.put("battlefield", "Walk-In Closet // Forgotten Cellar");

  alice.cast(first, { face: "Forgotten Cellar" });
  game.resolve();
  expect(game.stack, "Cast as the Cellar, it triggers once, even with Yarok doubling enter triggers").toHaveLength(1);
  game.resolveAll();
  alice.use(second, "unlock", { face: "Forgotten Cellar" });
  expect(game.stack, "Unlocking the Cellar on the battlefield triggers it too").toHaveLength(1);
});

export const fullyUnlocked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const room = alice.put("battlefield", "Walk-In Closet // Forgotten Cellar");
  alice.put("battlefield", "Balemurk Leech");

  alice.use(room, "unlock", { face: "Walk-In Closet" });
  game.resolveAll();
  expect(bob.life, "The first door doesn't trigger the Leech").toBe(20);
  alice.use(room, "unlock", { face: "Forgotten Cellar" });
  game.chooseFreely();
  expect(game.stack, "The second triggers both the Cellar and the Leech").toHaveLength(2);
  game.resolveAll();
  expect(bob.life, "Bob loses 1 life").toBe(19);
});

export const specialAction = scenario(({ game, alice }) => {
  game.startAt("beginning of combat");
  const room = alice.put("battlefield", "Walk-In Closet // Forgotten Cellar");
  const forest = alice.put("graveyard", "Forest");
  const unlock = (): void => alice.use(room, "unlock", { face: "Walk-In Closet" });

  alice.addMana("{G}{G}{G}");
  expect(game.isLegal(unlock), "Alice can't unlock a door during combat").toBe(false);
  game.advanceTo("postcombat main");
  alice.addMana("{G}{G}{G}{G}");
  alice.cast(alice.put("hand", "Fog"));
  expect(game.isLegal(unlock), "She can't with a spell on the stack").toBe(false);
  game.resolveAll();
  unlock();
  expect(
    [alice.manaPool, game.stack.length, alice.canPlay(forest)],
    "She pays three mana, and the Closet works at once, with nothing to respond to",
  ).toEqual(["", 0, true]);
});

export const exilesEverything = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const token = alice.put("battlefield", "Hill Giant", { token: true });
  alice.put("battlefield", "Zulaport Cutthroat");
  alice.cast(alice.put("hand", "Walk-In Closet // Forgotten Cellar"), { face: "Forgotten Cellar" });
  game.resolveAll();

  bears.destroy();
  expect(bears.zone, "The Bears, which she didn't play this turn, are exiled").toBe("exile");
  token.destroy();
  game.resolveAll();
  expect(
    [token.zone, token.exists, bob.life],
    "The token goes to the graveyard, triggers the Cutthroat and ceases to exist",
  ).toEqual(["graveyard", false, 19]);
});

export const twoNames = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const room = alice.put("hand", "Walk-In Closet // Forgotten Cellar");
  const forest = alice.put("graveyard", "Forest");

  bob.put("battlefield", "Meddling Mage", { asEffect: true });
  bob.choose("Forgotten Cellar");
  expect(alice.canCast(room, { face: "Forgotten Cellar" }), "Bob names the Cellar, so Alice can't cast that half").toBe(
    false,
  );
  alice.cast(room, { face: "Walk-In Closet" });
  game.resolveAll();
  expect(alice.canPlay(forest), "She can still cast and use the Closet").toBe(true);
});

export const oneCard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Megrim");
  const imp = alice.put("battlefield", "Putrid Imp");
  const room = alice.put("hand", "Walk-In Closet // Forgotten Cellar");

  expect(room.abilities, "The Room in Alice's hand has two doors, each with its ability").toHaveLength(2);
  alice.activate(imp);
  game.resolveAll();
  expect(alice.life, "Discarding it triggers Megrim once").toBe(18);
  expect(alice.put("battlefield", "Cantivore").power, "Cantivore counts it as one enchantment card").toBe(1);
});

export const entersLocked = scenario(({ game, alice }) => {
  game.supplyMana();
  const room = alice.put("graveyard", "Walk-In Closet // Forgotten Cellar");
  const forest = alice.put("graveyard", "Forest");

  alice.cast(alice.put("hand", "Replenish"));
  game.resolveAll();
  expect([room.zone, room.is("Room"), room.is("enchantment")], "Replenish returns it as a Room enchantment").toEqual([
    "battlefield",
    true,
    true,
  ]);
  expect(
    [room.name, room.abilities, alice.canPlay(forest)],
    "Both doors are locked, so it has no name and no abilities",
  ).toEqual(["", [], false]);
  alice.use(room, "unlock", { face: "Walk-In Closet" });
  expect(alice.canPlay(forest), "The Closet works only once it is unlocked").toBe(true);
});

export const copiedSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const room = alice.put("hand", "Walk-In Closet // Forgotten Cellar");
  const forest = alice.put("graveyard", "Forest");

  alice.cast(room, { face: "Walk-In Closet" });
  alice.activate(engine, { ability: 2, targets: [room] });
  game.resolve();
  expect(
    [game.stack[0]?.source.name, game.stack[0]?.source.manaValue],
    "On the stack, the copy is just the three-mana Closet",
  ).toEqual(["Walk-In Closet", 3]);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [room] });
  game.resolveAll();
  const token = alice.card("Walk-In Closet");
  expect([token.token, alice.canPlay(forest)], "It becomes a token with the Closet unlocked").toEqual([true, true]);
  alice.use(token, "unlock", { face: "Forgotten Cellar" });
  expect(token.manaValue, "The token has the Cellar too, which Alice unlocks").toBe(8);
});

export const onlyTheDoorCast = scenario(({ game, alice }) => {
  game.supplyMana();
  const room = alice.put("hand", "Walk-In Closet // Forgotten Cellar");
  const forest = alice.put("graveyard", "Forest");
  alice.put("battlefield", "As Foretold", { counters: { time: 3 } });

  expect(
    alice.canCast(room, { face: "Forgotten Cellar", using: "free" }),
    "As Foretold, with three counters, can't cast the five-mana Cellar",
  ).toBe(false);
  alice.cast(room, { face: "Walk-In Closet", using: "free" });
  expect(room.manaSpent, "It can cast the three-mana Closet").toBe(0);
  game.resolveAll();
  expect(alice.canPlay(forest), "The Closet arrives and works").toBe(true);
});

export const oneDoorAtATime = scenario(({ game, alice }) => {
  game.supplyMana();
  const room = alice.put("hand", "Walk-In Closet // Forgotten Cellar");
  const forest = alice.put("graveyard", "Forest");

  alice.cast(room);
  expect(game.question?.options, "Alice must pick one of the two doors").toHaveLength(2);
  alice.choose("Walk-In Closet");
  expect(
    [room.name, room.manaValue, room.is("Room"), room.is("enchantment")],
    "On the stack it is only the Closet, a Room enchantment with mana value 3",
  ).toEqual(["Walk-In Closet", 3, true, true]);
  game.resolve();
  expect(
    [alice.canPlay(forest), game.stack.length],
    "It enters with the Closet unlocked, and the Cellar doesn't trigger",
  ).toEqual([true, 0]);
});

export const lockingADoor = scenario(({ game, alice }) => {
  game.supplyMana();
  const marina = alice.put("battlefield", "Marina Vendrell");
  const room = alice.put("battlefield", "Walk-In Closet // Forgotten Cellar");

  alice.activate(marina, { targets: [room] });
  game.resolve();
  alice.choose("lock");
  expect(room.manaValue, "Marina can target a Room with both doors locked, but locking does nothing").toBe(0);
  alice.use(room, "unlock", { face: "Walk-In Closet" });
  marina.untap();
  alice.activate(marina, { targets: [room] });
  game.resolve();
  alice.choose("lock");
  expect([game.question, room.manaValue], "With one door open, that is the only one that she can lock").toEqual([
    undefined,
    0,
  ]);
  alice.use(room, "unlock", { face: "Walk-In Closet" });
  marina.untap();
  alice.activate(marina, { targets: [room] });
  game.resolve();
  alice.choose("unlock");
  expect([room.manaValue, game.stack.length], "Only the locked Cellar can be unlocked, and it triggers").toEqual([
    8, 1,
  ]);
  game.resolveAll();
  marina.untap();
  alice.activate(marina, { targets: [room] });
  game.resolve();
  alice.choose("unlock");
  expect(
    [room.manaValue, game.stack.length],
    "With both open she can still target it, but unlocking does nothing",
  ).toEqual([8, 0]);
});

export const noTargetNeeded = scenario(({ game, alice }) => {
  game.supplyMana();
  const glassworks = alice.put("battlefield", "Glassworks // Shattered Yard");
  const room = alice.put("battlefield", "Walk-In Closet // Forgotten Cellar");

  alice.use(glassworks, "unlock", { face: "Glassworks" });
  expect(
    [glassworks.name, game.stack.length],
    "Bob has no creature, so Glassworks unlocks with no trigger on the stack",
  ).toEqual(["Glassworks", 0]);
  alice.use(room, "unlock", { face: "Forgotten Cellar" });
  expect(game.stack, "The Cellar's trigger needs no target, and does go on the stack").toHaveLength(1);
});

export const noCycling = scenario(({ game, alice }) => {
  game.supplyMana();
  const thicket = alice.put("graveyard", "Tranquil Thicket");
  alice.cast(alice.put("hand", "Walk-In Closet // Forgotten Cellar"), { face: "Walk-In Closet" });
  game.resolveAll();

  expect(alice.canPlay(thicket), "Alice can play the Thicket from her graveyard").toBe(true);
  expect(alice.canActivate(thicket, { ability: 1 }), "She can't cycle it there").toBe(false);
});

export const usualLandTiming = scenario(({ game, alice }) => {
  game.supplyMana();
  const forest = alice.put("graveyard", "Forest");
  const island = alice.put("graveyard", "Island");
  alice.cast(alice.put("hand", "Walk-In Closet // Forgotten Cellar"), { face: "Walk-In Closet" });

  game.advanceTo("beginning of combat");
  expect(alice.canPlay(forest), "Alice can't play the Forest during combat").toBe(false);
  game.advanceTo("postcombat main");
  alice.cast(alice.put("hand", "Fog"));
  expect(alice.canPlay(forest), "She can't play it with a spell on the stack").toBe(false);
  game.resolveAll();
  alice.play(forest);
  expect(
    [forest.zone, alice.canPlay(island)],
    "She plays it with the stack empty, and can't play a second land",
  ).toEqual(["battlefield", false]);
});

export const bothDoorsElsewhere = scenario(({ game, alice }) => {
  game.supplyMana();
  const zur = alice.put("battlefield", "Zur the Enchanter");
  const room = alice.put("library", "Walk-In Closet // Forgotten Cellar");
  const anthem = alice.put("library", "Glorious Anthem");

  expect(room.manaValue, "In the library, its mana value is 8").toBe(8);
  expect(room.abilities, "It has both doors' abilities there").toHaveLength(2);
  alice.attack(zur);
  game.resolve();
  alice.choose(true);
  expect(
    game.isLegal(() => alice.choose(room)),
    "Zur can't find it, though the Closet alone costs three",
  ).toBe(false);
  alice.choose(anthem);
});

export const unlockedDoorsCombine = scenario(({ game, alice }) => {
  game.supplyMana();
  const room = alice.put("battlefield", "Walk-In Closet // Forgotten Cellar");

  alice.use(room, "unlock", { face: "Walk-In Closet" });
  expect(
    [room.name, room.manaValue, room.abilities.length],
    "With one door open it is just the Closet, with mana value 3",
  ).toEqual(["Walk-In Closet", 3, 1]);
  alice.use(room, "unlock", { face: "Forgotten Cellar" });
  expect(
    [room.name, room.manaValue, room.abilities.length],
    "With both, it has both names, both abilities and mana value 8",
  ).toEqual(["Walk-In Closet // Forgotten Cellar", 8, 2]);
  expect([room.is("Room"), room.is("enchantment")], "It is a Room enchantment").toEqual([true, true]);
});

export const usualCosts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const burst = alice.put("graveyard", "Burst Lightning");
  const rites = alice.put("graveyard", "Village Rites");
  const drifter = alice.put("graveyard", "Mulldrifter");
  alice.cast(alice.put("hand", "Walk-In Closet // Forgotten Cellar"), { face: "Forgotten Cellar" });
  game.resolveAll();

  expect(alice.canCast(rites), "With no creature to sacrifice, Alice can't cast Village Rites").toBe(false);
  alice.cast(burst, { kicked: true, targets: [bob] });
  expect(burst.manaSpent, "She pays for Burst Lightning and its kicker").toBe(5);
  expect(alice.canCast(drifter), "She can't cast a creature while it is on the stack").toBe(false);
  game.resolveAll();
  alice.cast(drifter, { using: "evoke" });
  expect(drifter.manaSpent, "She can then evoke Mulldrifter for three").toBe(3);
});
