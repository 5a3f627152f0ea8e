import { expect, scenario } from "judgecall";

export const about = "Goldspan Dragon";

export const treasureFirst = scenario(({ game, alice, bob }) => {
  const dragon = alice.put("battlefield", "Goldspan Dragon");
  const counterspell = alice.put("hand", "Counterspell");
  const murder = bob.put("hand", "Murder");

  bob.addMana("{B}{B}{B}");
  bob.cast(murder, { targets: [dragon] });
  game.resolve();
  const treasure = alice.card("Treasure Token");
  expect([treasure.zone, murder.zone], "Alice has her Treasure while Murder is still on the stack").toEqual([
    "battlefield",
    "stack",
  ]);
  alice.activate(treasure, { ability: 1 });
  alice.choose("U");
  alice.cast(counterspell, { targets: [murder] });
  game.resolveAll();
  expect(dragon.zone, "She uses it to cast Counterspell, and the Dragon lives").toBe("battlefield");
});

export const spellCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dragon = alice.put("battlefield", "Goldspan Dragon");
  const counterspell = alice.put("hand", "Counterspell");
  const murder = bob.put("hand", "Murder");

  bob.cast(murder, { targets: [dragon] });
  alice.cast(counterspell, { targets: [murder] });
  game.resolve();
  expect([murder.zone, game.stack.length], "Murder is countered with the Dragon's trigger still waiting").toEqual([
    "graveyard",
    1,
  ]);
  game.resolve();
  expect(alice.cards("battlefield"), "The trigger makes its Treasure anyway").toContain("Treasure Token");
});

export const targetedThrice = scenario(({ game, alice }) => {
  game.supplyMana();
  const dragon = alice.put("battlefield", "Goldspan Dragon");
  const seeds = alice.put("hand", "Seeds of Strength");

  alice.cast(seeds, { targets: [dragon, dragon, dragon] });
  game.resolveAll();
  expect(
    [dragon.power, alice.cards("battlefield")],
    "Seeds of Strength targets the Dragon three times, for one Treasure",
  ).toEqual([7, ["Goldspan Dragon", "Treasure Token"]]);
});
