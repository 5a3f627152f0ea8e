import { expect, scenario } from "judgecall";

export const about = "Mosswort Bridge";

export const hideaway = scenario(({ game, alice, bob }) => {
  const [bears, giant, lions, angel] = alice.setLibrary([
    "Grizzly Bears",
    "Hill Giant",
    "Savannah Lions",
    "Serra Angel",
    "Forest",
  ]);

  alice.play(alice.put("hand", "Mosswort Bridge"));
  game.resolve();
  expect(game.question?.options, "Alice picks from her top four cards").toEqual([bears, giant, lions, angel]);
  alice.choose(angel);
  expect([angel.zone, angel.faceDown], "The Angel is exiled face down").toEqual(["exile", true]);
  expect([alice.library[0], alice.library.length], "The other three go under the Forest").toEqual(["Forest", 4]);
  expect(game.question, "Alice has no say in their order").toBeUndefined();
  expect(
    [alice.canLookAt(angel), bob.canLookAt(angel)],
    "Only Alice, who controls the Bridge, may look at the Angel",
  ).toEqual([true, false]);
});

export const whoMayLook = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("library", "Serra Angel");
  const bridge = alice.put("hand", "Mosswort Bridge");

  alice.play(bridge);
  game.resolve();
  alice.choose(angel);
  game.advanceTo("precombat main", bob);
  expect(bob.canLookAt(angel), "At first Bob may not look at the hidden card").toBe(false);

  const annex = bob.put("hand", "Annex");
  bob.cast(annex, { targets: [bridge] });
  game.resolveAll();
  expect([alice.canLookAt(angel), bob.canLookAt(angel)], "Once Bob takes the Bridge, both may look").toEqual([
    true,
    true,
  ]);
  annex.destroy();
  expect([bridge.controller, bob.canLookAt(angel)], "Bob may still look after Alice gets it back").toEqual([
    alice,
    true,
  ]);
});

export const entersTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  const bridge = alice.put("hand", "Mosswort Bridge");
  alice.setLibrary(["Forest", "Island", "Swamp", "Plains", "Mountain"]);
  const rigging = alice.put("hand", "Fight Rigging");

  alice.play(bridge);
  expect(bridge.tapped, "The Bridge enters tapped").toBe(true);
  game.resolve();
  expect(game.question?.options.length, "Its hideaway looks at four cards").toBe(4);
  game.chooseFreely();

  alice.cast(rigging);
  game.resolve();
  expect(
    [rigging.has("hideaway"), rigging.tapped],
    "Fight Rigging, a newer card with hideaway, enters untapped",
  ).toEqual([true, false]);
});
