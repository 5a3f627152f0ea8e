import { expect, scenario } from "judgecall";

export const about = "Morbid Opportunist";

export const diesWithOthers = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const opportunist = alice.put("battlefield", "Morbid Opportunist");
  bob.put("battlefield", "Grizzly Bears");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolveAll();
  expect(
    [opportunist.zone, alice.cards("hand").length],
    "The Opportunist dies with the Bears, and Alice still draws a card",
  ).toEqual(["graveyard", 1]);
});
