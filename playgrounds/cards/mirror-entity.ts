import { expect, scenario } from "judgecall";

export const about = "Mirror Entity";

export const xIsZero = scenario(({ game, alice }) => {
  const entity = alice.put("battlefield", "Mirror Entity");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.activate(entity, { x: 0 });
  game.resolveAll();
  expect([entity.zone, giant.zone], "The Entity and the Giant become 0/0 and die").toEqual(["graveyard", "graveyard"]);
});

export const everyZone = scenario(({ game, alice }) => {
  game.supplyMana();
  const entity = alice.put("library", "Mirror Entity");

  alice.cast(alice.put("hand", "Goblin Matron"));
  game.resolveAll();
  alice.choose(entity);
  expect(entity.zone, "Goblin Matron finds the Entity in the library, as a Goblin").toBe("hand");
  expect(entity.is("Elf"), "In Alice's hand it is an Elf too").toBe(true);
  entity.moveTo("graveyard");
  expect(entity.is("Zombie"), "In her graveyard it is a Zombie").toBe(true);
});

export const overwrites = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const entity = alice.put("battlefield", "Mirror Entity");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });

  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [bears] });
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolveAll();
  expect(bears.power, "As a 1/1 Frog with a counter and Giant Growth, the Bears have 5 power").toBe(5);
  alice.activate(entity, { x: 4 });
  game.resolveAll();
  expect([bears.power, bears.toughness], "With a base of 4/4 instead, and both bonuses still, they are 8/8").toEqual([
    8, 8,
  ]);
});
