import { expect, scenario } from "judgecall";

export const about = "Delney, Streetwise Lookout";

export const asAbilities = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Delney, Streetwise Lookout");
  alice.put("battlefield", "Soul Warden");
  const smuggler = alice.put("hand", "Bubble Smuggler");

  alice.put("battlefield", "Voice of All", { asEffect: true });
  alice.choose("red");
  expect(
    [game.question, game.stack.length],
    "Alice picks one color for Voice of All, though Soul Warden triggers twice",
  ).toEqual([undefined, 2]);
  game.resolveAll();
  alice.cast(smuggler, { using: "disguise" });
  game.resolveAll();
  alice.turnFaceUp(smuggler);
  expect(smuggler.counters("+1/+1"), "The Smuggler gets its four counters just once").toBe(4);
});

export const powerFaceUp = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Delney, Streetwise Lookout");
  const exterminator = alice.put("hand", "Aphetto Exterminator");
  const brigade = alice.put("hand", "Ponyback Brigade");
  alice.cast(exterminator, { using: "morph" });
  game.resolveAll();
  alice.cast(brigade, { using: "morph" });
  game.resolveAll();

  alice.turnFaceUp(brigade);
  expect(game.stack, "The Brigade is 2/2 face up, so it triggers twice").toHaveLength(2);
  game.resolveAll();
  alice.turnFaceUp(exterminator);
  alice.choose(brigade);
  expect([game.question, game.stack.length], "The Exterminator is 3/1 face up, so it triggers once").toEqual([
    undefined,
    1,
  ]);
});

export const separateOnResolution = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Delney, Streetwise Lookout");
  const ring = bob.put("battlefield", "Sol Ring");
  const anthem = bob.put("battlefield", "Glorious Anthem");

  alice.put("battlefield", "Reclamation Sage", { asEffect: true });
  alice.choose(ring);
  alice.choose(anthem);
  expect(
    game.stack.map((item) => item.targets[0]),
    "The Sage's two triggers have different targets",
  ).toEqual([anthem, ring]);
  game.resolveAll();
  alice.choose(false);
  alice.choose(true);
  expect([anthem.zone, ring.zone], "Alice declines one as it resolves, and accepts the other").toEqual([
    "battlefield",
    "graveyard",
  ]);
});

export const separateModes = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Delney, Streetwise Lookout");
  const ring = bob.put("battlefield", "Sol Ring");

  const knight = alice.put("battlefield", "Knight of Autumn", { asEffect: true });
  alice.choose(0);
  alice.choose(1);
  game.resolveAll();
  expect([knight.counters("+1/+1"), ring.zone], "One trigger adds counters, and the other destroys Sol Ring").toEqual([
    2,
    "graveyard",
  ]);
});

export const eachAddsOne = scenario(({ game, alice }) => {
  alice.put("battlefield", "Mirror Gallery");
  const delney = alice.put("battlefield", "Delney, Streetwise Lookout");

  delney.duplicate();
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "With two, the Visionary triggers three times").toHaveLength(3);
  game.resolveAll();
  delney.duplicate();
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "With three, it triggers four times").toHaveLength(4);
  game.resolveAll();
  delney.duplicate();
  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "With four, it triggers five times").toHaveLength(5);
});

export const staysBlocked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const delney = alice.put("battlefield", "Delney, Streetwise Lookout");
  const wurm = alice.put("battlefield", "Craw Wurm");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(delney, wurm);
  expect(bob.canBlock([giant, delney]), "The Giant is too big to block Delney").toBe(false);
  bob.block([bears, delney], [giant, wurm]);
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  alice.cast(alice.put("hand", "Hydrosurge"), { targets: [wurm] });
  game.advanceTo("end of combat");
  expect(bob.life, "The blocking Bears grow and the blocked Wurm shrinks, but no damage gets through").toBe(20);
});

export const powerWhenItTriggers = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Delney, Streetwise Lookout");

  const wurm = alice.put("battlefield", "Pelakka Wurm", { asEffect: true });
  alice.cast(alice.put("hand", "Hydrosurge"), { targets: [wurm] });
  game.resolveAll();
  expect([wurm.power, alice.life], "The Wurm shrinks in response, but gains its 7 life only once").toEqual([2, 27]);
  const visionary = alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  bob.cast(bob.put("hand", "Giant Growth"), { targets: [visionary] });
  game.resolveAll();
  expect(
    [visionary.power, alice.cards("hand").length],
    "The Visionary grows in response, but still draws twice",
  ).toEqual([4, 2]);
});

export const noExtraCounters = scenario(({ game, alice }) => {
  alice.put("battlefield", "Delney, Streetwise Lookout");
  alice.put("battlefield", "Soul Warden");

  const worker = alice.put("battlefield", "Arcbound Worker", { asEffect: true });
  game.resolveAll();
  expect(worker.counters("+1/+1"), "The Worker enters with just one counter").toBe(1);
  expect(alice.life, "Soul Warden's trigger, by contrast, happens twice").toBe(22);
});

export const whatTriggers = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Delney, Streetwise Lookout");
  const swiftspear = alice.put("battlefield", "Monastery Swiftspear");

  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(game.stack, "The Visionary's “when” ability triggers twice").toHaveLength(2);
  game.resolveAll();
  alice.cast(alice.put("hand", "Fog"));
  game.resolveAll();
  expect(swiftspear.power, "Prowess, a keyword, triggers twice").toBe(3);
  alice.put("battlefield", "Soul Warden");
  bob.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(game.stack, "Soul Warden's “whenever” ability triggers twice").toHaveLength(2);
  alice.put("battlefield", "Nyx-Fleece Ram");
  game.advanceTo("upkeep", alice);
  expect(game.stack, "The Ram's “at” ability triggers twice").toHaveLength(2);
});
