import { expect, scenario } from "judgecall";

export const about = "Platinum Angel";

export const drawsStillHappen = scenario(({ game, alice, bob }) => {
  game.startAt("end", alice);
  alice.put("battlefield", "Platinum Angel");
  alice.poison = 10;
  bob.put("battlefield", "Celestial Convergence", { counters: { omen: 1 } });

  game.advanceTo("upkeep", bob);
  expect(game.over, "The Angel keeps Alice in the game with ten poison counters").toBe(false);
  game.resolveAll();
  expect(
    [game.over, game.winner],
    "Celestial Convergence finds the life totals tied, and makes it a draw anyway",
  ).toEqual([true, undefined]);
});

export const concede = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Platinum Angel");
  alice.life = 0;

  game.checkStateBasedActions();
  expect(alice.lost, "At 0 life, Alice plays on").toBe(false);
  alice.concede();
  expect([alice.lost, game.winner], "When she concedes, she loses and Bob wins").toEqual([true, bob]);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Platinum Angel");
    bob.setLibrary([]);
    carol.setLibrary([]);
    carol.put("battlefield", "Laboratory Maniac");

    bob.draw();
    expect(game.over, "Alice's teammate draws from an empty library, and the team doesn't lose").toBe(false);
    carol.draw();
    expect(game.over, "Carol's Laboratory Maniac doesn't win for her team").toBe(false);
  },
  { format: "two-headed giant" },
);

export const nothingWorks = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Platinum Angel");
  alice.life = 0;
  alice.poison = 10;
  alice.setLibrary([]);
  const phage = bob.put("battlefield", "Phage the Untouchable");
  bob.put("battlefield", "Mortal Combat");
  for (let count = 0; count < 20; count++) bob.put("graveyard", "Grizzly Bears");

  alice.draw();
  expect(alice.lost, "Alice plays on with no life, ten poison counters and a draw from an empty library").toBe(false);
  game.advanceTo("upkeep", bob);
  expect(game.stack, "Mortal Combat triggers for Bob's twenty creature cards").toHaveLength(1);
  game.resolveAll();
  expect(game.over, "He doesn't win").toBe(false);
  bob.attack(phage);
  game.advanceTo("end of combat");
  expect([alice.life, alice.lost], "Phage hits Alice, and she still doesn't lose").toEqual([-4, false]);
});
