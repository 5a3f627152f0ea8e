import { expect, scenario } from "judgecall";

export const about = "Archon of Cruelty";

export const sacrificeComesFirst = scenario(({ game, alice, bob }) => {
  const horror = bob.put("battlefield", "Horror of the Broken Lands");
  const forest = bob.put("hand", "Forest");
  bob.put("hand", "Island");
  bob.put("battlefield", "Bastion of Remembrance");

  alice.put("battlefield", "Archon of Cruelty", { asEffect: true });
  game.resolve();
  expect(
    [horror.zone, bob.life, alice.cards("hand").length],
    "Bob's Horror is gone when he discards, and the life loss and the draw are still to come",
  ).toEqual(["graveyard", 20, 0]);
  expect(
    game.stack.map((item) => item.source.name),
    "His Bastion's trigger isn't on the stack yet",
  ).toEqual(["Archon of Cruelty"]);
  bob.choose(forest);
  expect(
    game.stack.map((item) => item.source.name),
    "Afterwards the Bastion's trigger goes on, but none from the Horror",
  ).toEqual(["Bastion of Remembrance"]);
  expect(
    [bob.life, alice.life, alice.cards("hand").length],
    "Bob has lost 3, and Alice has drawn and gained 3",
  ).toEqual([17, 23, 1]);
});

export const losesFirst = scenario(
  ({ game, alice, bob }) => {
    bob.life = 3;
    bob.put("battlefield", "Zulaport Cutthroat");

    alice.put("battlefield", "Archon of Cruelty", { asEffect: true });
    alice.choose(bob);
    game.resolve();
    expect(
      [bob.lost, game.stack.length],
      "Bob loses the game, and his Cutthroat's trigger never reaches the stack",
    ).toEqual([true, 0]);
  },
  { players: 3 },
);
