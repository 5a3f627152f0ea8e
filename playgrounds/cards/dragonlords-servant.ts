import { expect, scenario } from "judgecall";

export const about = "Dragonlord's Servant";

export const genericOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Dragonlord's Servant");
  const shivan = alice.put("hand", "Shivan Dragon");
  const niv = alice.put("hand", "Niv-Mizzet, Parun");

  alice.cast(shivan);
  expect([shivan.manaSpent, shivan.manaValue], "Shivan Dragon costs five, and keeps mana value 6").toEqual([5, 6]);
  game.resolveAll();
  alice.cast(niv);
  expect(niv.manaSpent, "Niv-Mizzet's six mana are all colored, so it gets no cheaper").toBe(6);
});

export const increasesFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Dragonlord's Servant");
  const niv = alice.put("command", "Niv-Mizzet, Parun", { commanderCasts: 1 });

  alice.cast(niv);
  expect(niv.manaSpent, "The Servant takes one off Niv-Mizzet's commander tax, for seven in all").toBe(7);
});

export const alternativeCost = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Dragonlord's Servant");
  const kolaghan = alice.put("hand", "Kolaghan, the Storm's Fury");

  alice.cast(kolaghan, { using: "dash" });
  expect(kolaghan.manaSpent, "Kolaghan's dash cost of five comes to four").toBe(4);
});
