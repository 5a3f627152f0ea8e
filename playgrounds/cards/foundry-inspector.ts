import { expect, scenario } from "judgecall";

export const about = "Foundry Inspector";

export const xComesFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Foundry Inspector");
  const serpent = alice.put("hand", "Stonecoil Serpent");

  alice.cast(serpent, { x: 4 });
  expect(serpent.manaSpent, "With X as 4, the Serpent costs three mana").toBe(3);
  game.resolveAll();
  expect(serpent.counters("+1/+1"), "It enters with four counters").toBe(4);
});

export const noTimeToRespond = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const inspector = alice.put("battlefield", "Foundry Inspector");
  const serpent = alice.put("hand", "Stonecoil Serpent");
  const shock = bob.put("hand", "Shock");

  alice.cast(serpent);
  expect(bob.canCast(shock), "Bob can't cast Shock while Alice is casting the Serpent").toBe(false);
  alice.choose(2);
  bob.cast(shock, { targets: [inspector] });
  game.resolveAll();
  expect([inspector.zone, serpent.manaSpent], "He kills the Inspector only after she has paid one mana less").toEqual([
    "graveyard",
    1,
  ]);
});
