import { expect, scenario } from "judgecall";

export const about = "Hydroid Krasis";

export const castTriggerFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  const krasis = alice.put("hand", "Hydroid Krasis");

  alice.cast(krasis, { x: 4 });
  game.resolve();
  expect(
    [alice.life, alice.cards("hand").length, krasis.zone],
    "Alice has 2 life and two cards while the Krasis is still on the stack",
  ).toEqual([22, 2, "stack"]);
});

export const krasisCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const krasis = alice.put("hand", "Hydroid Krasis");

  alice.cast(krasis, { x: 4 });
  bob.cast(bob.put("hand", "Counterspell"), { targets: [krasis] });
  game.resolveAll();
  expect(
    [krasis.zone, alice.life, alice.cards("hand").length],
    "The Krasis is countered first, and Alice still gets 2 life and two cards",
  ).toEqual(["graveyard", 22, 2]);
});
