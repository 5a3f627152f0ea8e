import { expect, scenario } from "judgecall";

export const about = "Satyr Enchanter";

export const drawFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Satyr Enchanter");
  const anthem = alice.put("hand", "Glorious Anthem");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(anthem);
  game.resolve();
  expect([alice.cards("hand"), anthem.zone], "Alice has drawn while the Anthem is still on the stack").toEqual([
    ["Wastes"],
    "stack",
  ]);
  game.resolve();

  const exploration = alice.put("hand", "Exploration");
  alice.cast(exploration);
  bob.cast(counterspell, { targets: [exploration] });
  game.resolveAll();
  expect(
    [exploration.zone, alice.cards("hand").length],
    "Exploration is countered at once, and she draws for it anyway",
  ).toEqual(["graveyard", 2]);
});
