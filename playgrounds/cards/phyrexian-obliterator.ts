import { expect, scenario } from "judgecall";

export const about = "Phyrexian Obliterator";

export const deadFirst = scenario(({ game, alice, bob }) => {
  const obliterator = alice.put("battlefield", "Phyrexian Obliterator");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Forest");
  bob.put("battlefield", "Island");

  alice.attack(obliterator);
  bob.block([bears, obliterator]);
  game.advanceTo("combat damage");
  alice.choose([
    [bears, 2],
    [bob, 3],
  ]);
  expect([bears.zone, game.stack.length], "The Bears are dead before the trigger resolves").toEqual(["graveyard", 1]);
  game.resolve();
  expect(bob.cards("battlefield"), "So Bob has to sacrifice both lands").toEqual([]);
});
