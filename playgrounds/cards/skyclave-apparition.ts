import { expect, scenario } from "judgecall";

export const about = "Skyclave Apparition";

export const leavesFirst = scenario(({ game, alice, bob }) => {
  const giant = bob.put("battlefield", "Hill Giant");

  const apparition = alice.put("battlefield", "Skyclave Apparition", { asEffect: true });
  alice.choose(giant);
  apparition.destroy();
  game.resolveAll();
  expect(giant.zone, "The Apparition dies in response, and the Giant is still exiled").toBe("exile");
  expect([alice.cards("battlefield"), bob.cards("battlefield")], "Nobody gets an Illusion").toEqual([[], []]);
});

export const twoCardsOneOwner = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Panharmonicon");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  const apparition = alice.put("battlefield", "Skyclave Apparition", { asEffect: true });
  alice.choose(bears);
  alice.choose(giant);
  game.resolveAll();
  apparition.destroy();
  game.resolveAll();
  expect(bob.cards("battlefield"), "Bob gets one token for his two cards").toEqual(["Illusion Token"]);
  expect([bob.card("Illusion Token").power, bob.card("Illusion Token").toughness], "It is 6/6").toEqual([6, 6]);
});

export const twoOwners = scenario(({ game, alice, bob, carol }) => {
  alice.put("battlefield", "Panharmonicon");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = carol.put("battlefield", "Hill Giant");

  const apparition = alice.put("battlefield", "Skyclave Apparition", { asEffect: true });
  alice.choose(bears);
  alice.choose(giant);
  game.resolveAll();
  apparition.destroy();
  game.resolveAll();
  expect(
    [bob.card("Illusion Token").power, carol.card("Illusion Token").power],
    "Bob and Carol each get a 6/6",
  ).toEqual([6, 6]);
});
