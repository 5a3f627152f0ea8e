import { expect, scenario } from "judgecall";

export const about = "Padeem, Consul of Innovation";

export const xIsZero = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Sol Ring");
  alice.put("battlefield", "Padeem, Consul of Innovation");
  game.startAt("precombat main", bob);

  bob.cast(bob.put("hand", "Walking Ballista"), { x: 3 });
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(alice.cards("hand"), "Sol Ring beats a Ballista that cost six mana, so Alice draws").toHaveLength(1);
});

export const tooLate = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Padeem, Consul of Innovation");
  alice.put("battlefield", "Sol Ring");
  const stone = bob.put("battlefield", "Mind Stone");

  game.advanceTo("upkeep", alice);
  expect(game.stack, "Bob's Mind Stone beats Sol Ring, so Padeem doesn't trigger").toHaveLength(0);
  alice.cast(alice.put("hand", "Disenchant"), { targets: [stone] });
  game.resolveAll();
  expect(alice.cards("hand"), "Destroying it at her first chance in the turn is too late for a card").toHaveLength(0);

  game.advanceTo("upkeep", alice);
  expect(game.stack, "In her next upkeep, Padeem triggers").toHaveLength(1);
});

export const checkedAgain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Padeem, Consul of Innovation");
  alice.put("battlefield", "Sol Ring");

  game.advanceTo("upkeep", alice);
  expect(game.stack, "With the only artifact, Alice gets Padeem's trigger").toHaveLength(1);
  bob.cast(bob.put("hand", "Shimmer Myr"));
  game.resolveAll();
  expect(alice.cards("hand"), "Bob flashes in a costlier artifact, so she doesn't draw").toHaveLength(0);
});

export const onlyArtifacts = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Padeem, Consul of Innovation");
  alice.put("battlefield", "Sol Ring");
  bob.put("battlefield", "Serra Angel");

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(alice.cards("hand"), "Alice draws for Sol Ring, though Bob's Angel costs more").toHaveLength(1);
});
