import { expect, scenario } from "judgecall";

export const about = "Outpost Siege";

export const oneAbility = scenario(({ game, alice, bob }) => {
  const khans = alice.put("battlefield", "Outpost Siege", { asEffect: true });
  alice.choose("Khans");
  const dragons = alice.put("battlefield", "Outpost Siege", { asEffect: true });
  alice.choose("Dragons");

  alice.put("battlefield", "Grizzly Bears").destroy();
  alice.choose(bob);
  expect(
    game.stack.map((item) => item.source),
    "Only the Siege set to Dragons triggers on the Bears, which needn't be a Dragon",
  ).toEqual([dragons]);
  game.advanceTo("upkeep", alice);
  expect(
    game.stack.map((item) => item.source),
    "Only the one set to Khans triggers in Alice's upkeep",
  ).toEqual([khans]);
});

export const aCopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const siege = alice.put("battlefield", "Outpost Siege");
  alice.choose("Dragons");
  const copy = alice.put("hand", "Copy Enchantment");

  alice.cast(copy);
  game.resolve();
  alice.choose(siege);
  alice.choose("Khans");
  game.advanceTo("upkeep", alice);
  expect(
    game.stack.map((item) => item.source),
    "The copy chose Khans, and it alone triggers in the upkeep",
  ).toEqual([copy]);
  game.resolveAll();
  alice.put("battlefield", "Grizzly Bears").destroy();
  alice.choose(bob);
  expect(
    game.stack.map((item) => item.source),
    "The original alone has the Dragons ability",
  ).toEqual([siege]);
});

export const manifested = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Outpost Siege");
  alice.choose("Dragons");
  const forest = alice.put("library", "Forest");

  alice.cast(alice.put("hand", "Soul Summons"));
  game.resolveAll();
  forest.destroy();
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "The manifested Forest dies, and the Siege deals Bob 1").toBe(19);
});

export const landPlays = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Outpost Siege");
  alice.choose("Khans");
  const forest = alice.put("library", "Forest");

  game.advanceTo("precombat main", alice);
  expect([forest.zone, alice.canPlay(forest)], "Alice could play the exiled Forest").toEqual(["exile", true]);
  alice.play(alice.put("hand", "Island"));
  expect(alice.canPlay(forest), "After playing an Island, she can't").toBe(false);
});

export const normalRules = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Outpost Siege");
  alice.choose("Khans");
  const elves = alice.put("library", "Llanowar Elves");

  game.advanceTo("draw", alice);
  expect([elves.zone, elves.faceDown], "The Elves are exiled face up").toEqual(["exile", false]);
  alice.addMana("{G}");
  expect(alice.canCast(elves), "Alice can't cast them in her draw step").toBe(false);
  game.advanceTo("precombat main");
  expect(alice.canCast(elves), "She can't in her main phase with no mana").toBe(false);
  alice.addMana("{G}");
  expect(alice.canCast(elves), "With one green mana she can").toBe(true);
  alice.cast(alice.put("hand", "Ornithopter"));
  expect(alice.canCast(elves), "She can't while a spell is on the stack").toBe(false);
});
