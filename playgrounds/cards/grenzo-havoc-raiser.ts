import { expect, scenario } from "judgecall";

export const about = "Grenzo, Havoc Raiser";

export const normalRules = scenario(({ game, alice, bob }) => {
  const grenzo = alice.put("battlefield", "Grenzo, Havoc Raiser");
  const elves = bob.put("library", "Llanowar Elves");

  alice.attack(grenzo);
  game.advanceTo("end of combat");
  expect([elves.zone, elves.faceDown, bob.canLookAt(elves)], "Bob's Elves are exiled face up").toEqual([
    "exile",
    false,
    true,
  ]);
  alice.addMana("{R}");
  expect(alice.canCast(elves), "Alice can't cast them in combat").toBe(false);
  game.advanceTo("postcombat main");
  expect(alice.canCast(elves), "She can't in her main phase with no mana").toBe(false);
  alice.addMana("{R}");
  expect(alice.canCast(elves), "With one mana she can").toBe(true);
  game.advanceTo("precombat main", bob);
  expect(elves.zone, "She doesn't, and they stay in exile").toBe("exile");
});

export const noLands = scenario(({ game, alice, bob }) => {
  const grenzo = alice.put("battlefield", "Grenzo, Havoc Raiser");
  const forest = bob.put("library", "Forest");

  alice.attack(grenzo);
  game.advanceTo("postcombat main");
  expect([forest.zone, alice.canPlay(forest)], "Alice can't play the Forest that Grenzo exiled").toEqual([
    "exile",
    false,
  ]);
});
