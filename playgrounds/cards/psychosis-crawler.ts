import { expect, scenario } from "judgecall";

export const about = "Psychosis Crawler";

export const oncePerCard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Psychosis Crawler");
  alice.put("hand", "Island");

  alice.cast(alice.put("hand", "Divination"));
  game.resolve();
  expect(game.stack, "Drawing two cards triggers the Crawler twice").toHaveLength(2);
  game.resolveAll();
  expect(bob.life, "Bob loses 2 life").toBe(18);
});
