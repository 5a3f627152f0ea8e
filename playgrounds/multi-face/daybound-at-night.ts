import { expect, scenario } from "judgecall";

export const about = "Tavern Ruffian";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Tavern Ruffian");
  const second = alice.put("hand", "Tavern Ruffian");
  const third = alice.put("graveyard", "Tavern Ruffian");
  const zombify = alice.put("hand", "Zombify");
  alice.put("battlefield", "Elemental Bond");

  game.advanceTo("upkeep", bob);
  expect(
    [first.name, game.stack.length],
    "After a turn without spells it is night, and the Ruffian has turned over without the stack",
  ).toEqual(["Tavern Smasher", 0]);

  game.advanceTo("precombat main", alice);
  alice.cast(second);
  expect(second.name, "Cast at night, the spell is front face up").toBe("Tavern Ruffian");

  game.resolve();
  expect([second.name, game.stack.length], "It enters as the 6/5, so Elemental Bond triggers").toEqual([
    "Tavern Smasher",
    1,
  ]);

  game.resolveAll();
  alice.cast(zombify, { targets: [third] });
  game.resolveAll();
  expect(third.name, "One that is put onto the battlefield enters night face up too").toBe("Tavern Smasher");

  game.advanceTo("upkeep", bob);
  expect(first.name, "After two spells it is day, and the Smasher turns back").toBe("Tavern Ruffian");
});
