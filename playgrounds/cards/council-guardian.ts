import { expect, scenario } from "judgecall";

export const about = "Council Guardian";

export const tiedOnlyAtTheTop = scenario(({ game, alice, bob, carol, dave }) => {
  game.supplyMana();
  const shock = bob.put("hand", "Shock");
  const murder = bob.put("hand", "Murder");
  const unsummon = bob.put("hand", "Unsummon");

  const guardian = alice.put("battlefield", "Council Guardian", { asEffect: true });
  game.resolve();
  alice.choose("red");
  bob.choose("red");
  carol.choose("black");
  dave.choose("blue");
  expect(
    [shock, murder, unsummon].map((spell) => bob.canCast(spell, { targets: [guardian] })),
    "Two votes to one to one is no tie, so the Guardian has protection only from red",
  ).toEqual([false, true, true]);

  alice.cast(alice.put("hand", "Plea for Power"));
  game.resolve();
  alice.choose("time");
  bob.choose("time");
  carol.choose("knowledge");
  dave.choose("knowledge");
  expect(alice.cards("hand"), "Two votes to two is a tie, so Plea for Power draws three cards").toHaveLength(3);
});
