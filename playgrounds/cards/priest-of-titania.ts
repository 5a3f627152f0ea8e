import { expect, scenario } from "judgecall";

export const about = "Priest of Titania";

export const everyElf = scenario(({ alice, bob }) => {
  const priest = alice.put("battlefield", "Priest of Titania");
  bob.put("battlefield", "Llanowar Elves");

  alice.activate(priest);
  expect(alice.manaPool, "The Priest and Bob's Elves make two mana").toBe("{G}{G}");
});

export const manaAbility = scenario(({ game, alice }) => {
  const priest = alice.put("battlefield", "Priest of Titania");
  alice.put("battlefield", "Llanowar Elves");

  alice.activate(priest);
  expect(alice.manaPool, "Alice has mana for both her Elves at once").toBe("{G}{G}");
  expect(game.stack, "Nothing is on the stack for Bob to respond to").toHaveLength(0);
});
