import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Fruit of Tizerus";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fuel = Array.from({ length: 3 }, () => alice.put("graveyard", "Swamp"));
  const fruit = alice.put("hand", "Fruit of Tizerus");
  const cremate = bob.put("hand", "Cremate");

  alice.cast(fruit, { targets: [bob] });
  game.resolve();
  expect([fruit.zone, game.priority], "The Fruit reaches the graveyard, and Alice has priority first").toEqual([
    "graveyard",
    alice,
  ]);

  alice.cast(fruit, { targets: [bob], using: "escape" });
  expect([fruit.zone, fuel.map((card) => card.zone)], "It is on the stack and paid for before Bob can act").toEqual([
    "stack",
    ["exile", "exile", "exile"],
  ]);
  expectIllegal(
    () => bob.cast(cremate, { targets: [fruit] }),
    "601.2c",
    "Bob never has a chance to exile it from the graveyard",
  );

  game.resolveAll();
  expect([fruit.zone, bob.life], "After escaping, the sorcery returns to the graveyard").toEqual(["graveyard", 16]);
});
