import { expect, scenario } from "judgecall";

export const about = "Nykthos, Shrine to Nyx";

export const manaAbility = scenario(({ game, alice }) => {
  const nykthos = alice.put("battlefield", "Nykthos, Shrine to Nyx");
  alice.put("battlefield", "Serra Angel");
  alice.put("battlefield", "Savannah Lions");
  alice.addMana("{C}{C}");

  alice.activate(nykthos, { ability: 1 });
  alice.choose("white");
  expect(alice.manaPool, "Alice has her three white mana at once").toBe("{W}{W}{W}");
  expect(game.stack, "Nothing is on the stack for Bob to respond to").toHaveLength(0);
});
