import { expect, scenario } from "judgecall";

export const about = "Lifecrafter's Bestiary";

export const drawsFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Lifecrafter's Bestiary");
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");

  alice.cast(bears);
  game.resolve();
  alice.choose(true);
  expect([alice.library.length, bears.zone], "Alice draws while the Bears are still on the stack").toEqual([
    19,
    "stack",
  ]);
  game.resolveAll();

  alice.cast(giant);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [giant] });
  game.resolveAll();
  alice.choose(true);
  expect([alice.library.length, giant.zone], "She draws for the Giant although it is countered").toEqual([
    18,
    "graveyard",
  ]);
});

export const scryThenDraw = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Lifecrafter's Bestiary");
  const [forest] = alice.setLibrary(["Forest", "Serra Angel"]);

  game.advanceTo("draw", alice);
  alice.choose([forest]);
  expect(alice.cards("hand"), "Alice scries the Forest away, and then draws the Angel").toEqual(["Serra Angel"]);
});

export const payOnce = scenario(({ game, alice }) => {
  alice.put("battlefield", "Lifecrafter's Bestiary");
  alice.addMana("{G}{G}{G}");

  alice.cast(alice.put("hand", "Ornithopter"));
  game.resolve();
  alice.choose(true);
  expect([alice.cards("hand").length, alice.manaPool], "Alice pays one of her three mana and draws one card").toEqual([
    1,
    "{G}{G}",
  ]);
  expect(game.question, "She gets no chance to pay again").toBeUndefined();
});
