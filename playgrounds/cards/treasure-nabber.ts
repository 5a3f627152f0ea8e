import { expect, scenario } from "judgecall";

export const about = "Treasure Nabber";

export const tappedForMana = scenario(({ game, alice, bob }) => {
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Treasure Nabber");
  const stone = bob.put("battlefield", "Mind Stone");
  const ring = bob.put("battlefield", "Sol Ring");
  bob.addMana("{U}{U}");

  bob.activate(ring);
  game.resolveAll();
  expect([ring.controller, ring.tapped], "Alice takes the Sol Ring that Bob tapped for mana, still tapped").toEqual([
    alice,
    true,
  ]);
  bob.cast(bob.put("hand", "Reverse Engineer"), { helpers: [stone] });
  game.resolveAll();
  expect([stone.tapped, stone.controller], "Bob keeps the Mind Stone that he tapped for improvise").toEqual([
    true,
    bob,
  ]);
});

export const duringYourTurn = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Treasure Nabber");
  alice.put("battlefield", "Treasure Nabber");
  const ring = bob.put("battlefield", "Sol Ring");

  bob.activate(ring);
  game.chooseFreely();
  game.advanceTo("upkeep", bob);
  expect(ring.controller, "Alice keeps the Ring past the end of the turn in which she took it").toBe(alice);
  game.advanceTo("end", alice);
  expect(ring.controller, "She still has it at the end of her next turn").toBe(alice);
  game.advanceTo("upkeep", bob);
  expect(ring.controller, "Then both Nabbers' effects end together, and Bob has it back").toBe(bob);
});

export const severalPlayers = scenario(({ game, alice, bob, carol }) => {
  const ring = alice.put("battlefield", "Sol Ring");
  bob.put("battlefield", "Treasure Nabber");
  carol.put("battlefield", "Treasure Nabber");

  alice.activate(ring);
  game.resolve();
  expect(ring.controller, "Carol's trigger resolves first, and she takes Alice's Ring").toBe(carol);
  game.advanceTo("end", bob);
  expect(ring.controller, "Bob takes it from her, and keeps it through his turn").toBe(bob);
  game.advanceTo("upkeep", carol);
  expect(ring.controller, "Carol has it for her turn").toBe(carol);
  game.advanceTo("upkeep", alice);
  expect(ring.controller, "Then it returns to Alice").toBe(alice);
});

export const nabbedBack = scenario(({ game, alice, bob, carol }) => {
  const ring = alice.put("battlefield", "Sol Ring");
  bob.put("battlefield", "Treasure Nabber");
  carol.put("battlefield", "Treasure Nabber");

  alice.activate(ring);
  game.advanceTo("precombat main", bob);
  bob.activate(ring);
  game.resolveAll();
  expect(ring.controller, "Bob taps the nabbed Ring on his turn, and Carol takes it").toBe(carol);
});

export const artifactLeaves = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Treasure Nabber");
  const petal = bob.put("battlefield", "Lotus Petal");

  bob.activate(petal);
  bob.choose("G");
  expect(game.stack, "The Nabber triggers on Lotus Petal").toHaveLength(1);
  game.resolveAll();
  expect(petal.zone, "The sacrificed Petal stays in Bob's graveyard").toBe("graveyard");
});

export const playerLeaves = scenario(
  ({ game, alice, bob, carol }) => {
    carol.put("battlefield", "Treasure Nabber");
    const ring = alice.put("battlefield", "Sol Ring");
    carol.put("battlefield", "Grizzly Bears", { controller: bob });

    alice.activate(ring);
    game.resolveAll();
    expect(ring.controller, "Carol nabs Alice's Ring").toBe(carol);
    carol.concede();
    expect(ring.controller, "When Carol leaves, Alice gets it back").toBe(alice);
    expect(bob.cards("battlefield"), "Carol's own cards leave with her, even the Bears that Bob controlled").toEqual(
      [],
    );
  },
  { players: 3 },
);
