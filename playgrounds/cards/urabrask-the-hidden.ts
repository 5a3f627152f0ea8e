import { expect, scenario } from "judgecall";

export const about = "Urabrask the Hidden";

export const enteringTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const urabrask = alice.put("graveyard", "Urabrask the Hidden");
  const bears = bob.put("graveyard", "Grizzly Bears");

  alice.cast(alice.put("hand", "Living Death"));
  game.resolve();
  expect([urabrask.zone, bears.tapped], "Bob's Bears return with Urabrask, untapped").toEqual(["battlefield", false]);
  expect(
    bob.put("battlefield", "Hill Giant", { asEffect: true }).tapped,
    "A Giant that he gets afterward is tapped",
  ).toBe(true);
});

export const ownHaste = scenario(({ game, alice }) => {
  game.supplyMana();
  const urabrask = alice.put("hand", "Urabrask the Hidden");

  alice.cast(urabrask);
  game.resolve();
  alice.attack(urabrask);
  expect(urabrask.attacking, "Urabrask attacks in the turn that he was cast").toBe(true);
});
