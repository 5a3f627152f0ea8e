import { expect, scenario } from "judgecall";

export const about = "Sword of Forge and Frontier";

export const opponentsTurn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const giant = bob.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Sword of Forge and Frontier", { attachedTo: giant });
  const [shock, forest] = alice.setLibrary(["Shock", "Forest"]);

  bob.attack(giant);
  game.advanceTo("declare blockers");
  alice.cast(alice.put("hand", "Mirror Strike"), { targets: [giant] });
  game.advanceTo("postcombat main");
  expect([shock.zone, forest.zone], "The Sword triggers on Bob's turn, and exiles two of Alice's cards").toEqual([
    "exile",
    "exile",
  ]);
  expect([alice.canCast(shock), alice.canPlay(forest)], "She can cast the Shock, but can't play the Forest").toEqual([
    true,
    false,
  ]);
});

export const cumulative = scenario(({ game, alice }) => {
  const ace = alice.put("battlefield", "Fencing Ace");
  alice.put("battlefield", "Sword of Forge and Frontier", { attachedTo: ace });
  alice.put("battlefield", "Exploration");

  alice.attack(ace);
  game.advanceTo("postcombat main");
  for (let count = 0; count < 4; count++) alice.play(alice.card("Wastes", "exile"));
  expect(
    [game.landsPlayed, alice.canPlay(alice.put("hand", "Forest"))],
    "Two hits and Exploration allow four lands, and no fifth",
  ).toEqual([4, false]);
});

export const normalRules = scenario(({ game, alice }) => {
  const lions = alice.put("battlefield", "Savannah Lions");
  alice.put("battlefield", "Sword of Forge and Frontier", { attachedTo: lions });
  const [elves, forest] = alice.setLibrary(["Llanowar Elves", "Forest"]);

  alice.attack(lions);
  game.advanceTo("end of combat");
  alice.addMana("{G}");
  expect(
    [alice.canCast(elves), alice.canPlay(forest)],
    "In combat, Alice can play neither the exiled Elves nor the Forest",
  ).toEqual([false, false]);
  game.advanceTo("postcombat main");
  expect(alice.canCast(elves), "In her main phase, she can't cast the Elves with no mana").toBe(false);
  alice.play(forest);
  expect(alice.canCast(elves), "She plays the Forest, which can pay for them").toBe(true);
});
