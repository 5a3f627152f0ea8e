import { expect, scenario } from "judgecall";

export const about = "Fleshbag Marauder";

export const inTurnOrder = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const marauder = alice.put("hand", "Fleshbag Marauder");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Serra Angel");
  const lions = carol.put("battlefield", "Savannah Lions");
  carol.put("battlefield", "Ornithopter");

  alice.cast(marauder);
  game.resolveAll();
  expect(game.question?.player, "It is Alice's turn, so she chooses first").toBe(alice);
  alice.choose(bears);
  expect(game.question?.player, "Bob chooses after she has named the Bears").toBe(bob);
  bob.choose(giant);
  expect(
    [game.question?.player, bears.zone, giant.zone],
    "Carol chooses last, while the Bears and the Giant are still there",
  ).toEqual([carol, "battlefield", "battlefield"]);
  carol.choose(lions);
  expect([bears.zone, giant.zone, lions.zone], "Then all three die together").toEqual([
    "graveyard",
    "graveyard",
    "graveyard",
  ]);
});

export const sacrificesItself = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("hand", "Fleshbag Marauder");
  const second = alice.put("hand", "Fleshbag Marauder");

  alice.cast(first);
  game.resolveAll();
  expect(first.zone, "With no other creature, Alice has to give up the Marauder").toBe("graveyard");

  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.cast(second);
  game.resolveAll();
  alice.choose(second);
  expect([second.zone, bears.zone], "With the Bears there, she can still pick the Marauder").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
