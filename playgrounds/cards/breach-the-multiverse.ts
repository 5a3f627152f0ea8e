import { expect, scenario } from "judgecall";

export const about = "Breach the Multiverse";

export const oldOrNew = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("graveyard", "Serra Angel");
  alice.put("library", "Grizzly Bears");
  bob.put("graveyard", "Savannah Lions");
  const giant = bob.put("library", "Hill Giant");

  alice.cast(alice.put("hand", "Breach the Multiverse"));
  game.resolve();
  alice.choose(angel);
  alice.choose(giant);
  expect(
    alice.cards("battlefield"),
    "Alice takes her Angel, which was dead already, and Bob's newly milled Giant",
  ).toEqual(["Serra Angel", "Hill Giant"]);
});

export const phyrexianForGood = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const copter = alice.put("battlefield", "Smuggler's Copter");

  alice.activate(copter);
  game.chooseFreely(bears);
  game.resolve();
  alice.cast(alice.put("hand", "Breach the Multiverse"));
  game.advanceTo("upkeep", bob);
  expect(bears.is("Phyrexian"), "The Bears are still Phyrexian next turn").toBe(true);
  expect(copter.is("Phyrexian"), "The Copter, which was crewed at the time, isn't now that it is no creature").toBe(
    false,
  );
  bears.untap();
  alice.activate(copter);
  game.chooseFreely(bears);
  game.resolve();
  expect(copter.is("Phyrexian"), "It is again once it is crewed").toBe(true);
  alice.cast(alice.put("hand", "Cloudshift"), { targets: [bears] });
  game.resolve();
  expect(bears.is("Phyrexian"), "The Bears aren't after they leave and return").toBe(false);
});
