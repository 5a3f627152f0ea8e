import { expect, scenario } from "judgecall";

export const about = "Mnemonic Betrayal";

export const exiledAgain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("graveyard", "Grizzly Bears");

  alice.cast(alice.put("hand", "Mnemonic Betrayal"));
  game.resolveAll();
  alice.cast(bears);
  bob.cast(bob.put("hand", "Dissipate"), { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, alice.canCast(bears)], "Dissipate exiles the Bears, and Alice can't cast them again").toEqual([
    "exile",
    false,
  ]);
  game.advanceTo("upkeep", bob);
  expect(bears.zone, "They aren't returned at the end step").toBe("exile");
});

export const youLeave = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const bears = bob.put("graveyard", "Grizzly Bears");
    const giant = bob.put("graveyard", "Hill Giant");
    const angel = bob.put("graveyard", "Serra Angel");

    alice.cast(alice.put("hand", "Mnemonic Betrayal"));
    game.resolveAll();
    alice.cast(bears);
    game.resolveAll();
    alice.cast(giant);
    alice.concede();
    expect(
      [bears.zone, giant.zone],
      "Alice leaves, and the permanent and the spell that she had from Bob are exiled",
    ).toEqual(["exile", "exile"]);
    game.advanceTo("precombat main", carol);
    expect(angel.zone, "The Angel that she didn't cast never returns to his graveyard").toBe("exile");
  },
  { players: 3 },
);

export const ownerLeaves = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const bears = bob.put("graveyard", "Grizzly Bears");

    alice.cast(alice.put("hand", "Mnemonic Betrayal"));
    game.resolveAll();
    alice.cast(bears);
    game.resolveAll();
    bob.concede();
    expect(alice.cards("battlefield"), "Bob leaves, and takes the Bears that Alice cast").toEqual([]);
  },
  { players: 3 },
);

export const timing = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const divination = bob.put("graveyard", "Divination");

  alice.cast(alice.put("hand", "Mnemonic Betrayal"));
  game.resolveAll();
  expect(alice.canCast(divination), "Alice can cast the exiled sorcery in her main phase").toBe(true);
  alice.cast(alice.put("hand", "Sol Ring"));
  expect(alice.canCast(divination), "She can't while a spell is on the stack").toBe(false);
  game.advanceTo("beginning of combat");
  expect(alice.canCast(divination), "She can't in combat").toBe(false);
});

export const whatReturns = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("graveyard", "Grizzly Bears");
  const forest = bob.put("graveyard", "Forest");

  alice.cast(alice.put("hand", "Mnemonic Betrayal"));
  game.resolveAll();
  expect([forest.zone, alice.canPlay(forest)], "Alice can't play Bob's exiled Forest").toEqual(["exile", false]);
  alice.cast(bears);
  game.advanceTo("upkeep", bob);
  expect([forest.zone, bears.zone], "The Forest goes back to his graveyard, and the Bears that she cast stay").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
