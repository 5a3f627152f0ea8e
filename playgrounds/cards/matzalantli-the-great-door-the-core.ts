import { expect, scenario } from "judgecall";

export const about = "Matzalantli, the Great Door // The Core";

export const countsPermanents = scenario(({ game, alice }) => {
  const core = alice.put("battlefield", "The Core");
  alice.put("graveyard", "Forest");
  alice.put("graveyard", "Grizzly Bears");
  alice.put("graveyard", "Shock");

  alice.activate(core);
  alice.choose("G");
  expect(alice.manaPool, "Alice gets two mana at once, for the Forest and the Bears but not Shock").toBe("{G}{G}");
  expect(game.stack, "Nothing is on the stack for Bob to respond to").toHaveLength(0);
});

export const descendTrigger = scenario(({ game, alice }) => {
  const door = alice.put("battlefield", "Matzalantli, the Great Door");
  const crawler = alice.put("battlefield", "Stinging Cave Crawler");
  const forest = alice.put("graveyard", "Forest");
  alice.put("graveyard", "Island");
  alice.put("graveyard", "Swamp");

  alice.attack(crawler);
  expect(game.stack, "With three permanent cards in the graveyard, the Crawler doesn't trigger").toHaveLength(0);
  alice.activate(door, { ability: 0 });
  game.resolveAll();
  expect([alice.cards("graveyard").length, alice.life], "Discarding a fourth to Matzalantli comes too late").toEqual([
    4, 20,
  ]);

  game.advanceTo("precombat main", alice);
  alice.attack(crawler);
  expect(game.stack, "Next turn, with four, it triggers").toHaveLength(1);
  forest.moveTo("exile");
  game.resolve();
  expect(
    [alice.cards("hand").length, alice.life],
    "One is exiled in response, so Alice draws nothing more and loses no life",
  ).toEqual([1, 20]);
});

export const staysTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  const door = alice.put("battlefield", "Matzalantli, the Great Door");
  const aura = alice.put("battlefield", "Indestructibility", { attachedTo: door });
  alice.put("graveyard", "Forest");
  alice.put("graveyard", "Ornithopter");
  alice.put("graveyard", "Glorious Anthem");

  alice.activate(door, { ability: 1 });
  game.resolveAll();
  expect([door.name, door.tapped], "It becomes The Core, and is still tapped").toEqual(["The Core", true]);
  expect(aura.attachedTo, "It never left, so its Aura is still on it").toBe(door);
});
