import { expect, scenario } from "judgecall";

export const about = "Shiny Impetus";

export const yourTreasure = scenario(({ game, alice, bob }) => {
  game.startAt("precombat main", bob);
  const giant = bob.put("battlefield", "Hill Giant");
  alice.put("battlefield", "Shiny Impetus", { attachedTo: giant });

  bob.attack(giant);
  game.resolveAll();
  expect(
    [alice.cards("battlefield"), bob.cards("battlefield")],
    "Bob's Giant attacks, and Alice gets the Treasure",
  ).toEqual([["Shiny Impetus", "Treasure Token"], ["Hill Giant"]]);
});
