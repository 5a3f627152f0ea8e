import { expect, scenario } from "judgecall";

export const about = "Setessan Champion";

export const championLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const champion = alice.put("battlefield", "Setessan Champion");

  alice.cast(alice.put("hand", "Glorious Anthem"));
  game.resolve();
  bob.cast(bob.put("hand", "Murder"), { targets: [champion] });
  game.resolveAll();
  expect([champion.zone, champion.counters("+1/+1")], "The Champion dies in response and gets no counter").toEqual([
    "graveyard",
    0,
  ]);
  expect(alice.cards("hand"), "Alice still draws").toHaveLength(1);
});
