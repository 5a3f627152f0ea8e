import { expect, scenario } from "judgecall";

export const about = "Thalia, Heretic Cathar";

export const enteringTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thalia = alice.put("graveyard", "Thalia, Heretic Cathar");
  const arbor = bob.put("graveyard", "Dryad Arbor");
  const bears = bob.put("graveyard", "Grizzly Bears");

  alice.cast(alice.put("hand", "Living Death"));
  game.resolve();
  expect(
    [thalia.zone, bears.tapped, arbor.tapped],
    "Bob's Bears and nonbasic land return with Thalia, untapped",
  ).toEqual(["battlefield", false, false]);
  expect(
    bob.put("battlefield", "Hill Giant", { asEffect: true }).tapped,
    "A Giant that he gets afterward is tapped",
  ).toBe(true);
});

export const conditionMet = scenario(({ game, alice, bob }) => {
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Thalia, Heretic Cathar");
  const town = bob.put("hand", "Port Town");
  const plains = bob.put("hand", "Plains");

  bob.play(town);
  game.chooseFreely(plains, true);
  expect([bob.revealed, town.tapped], "Bob reveals a Plains, but Port Town enters tapped anyway").toEqual([
    ["Plains"],
    true,
  ]);
});
