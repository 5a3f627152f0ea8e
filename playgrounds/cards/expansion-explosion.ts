import { expect, scenario } from "judgecall";

export const about = "Expansion // Explosion";

export const yourCopyFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const expansion = alice.put("hand", "Expansion // Explosion");
  const divination = bob.put("hand", "Divination");

  bob.cast(divination);
  alice.cast(expansion, { face: "Expansion", targets: [divination] });
  game.resolve();
  game.resolve();
  expect(
    [alice.cards("hand").length, divination.zone],
    "Alice draws from her copy while Bob's Divination waits",
  ).toEqual([2, "stack"]);
});
