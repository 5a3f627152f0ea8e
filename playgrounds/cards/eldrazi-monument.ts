import { expect, scenario } from "judgecall";

export const about = "Eldrazi Monument";

export const creatureFirst = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const monument = alice.put("battlefield", "Eldrazi Monument");
  const bears = alice.put("battlefield", "Grizzly Bears");

  game.advanceTo("draw", alice);
  expect(
    [game.question, bears.zone, monument.zone],
    "Alice has no choice: her only creature goes, and the Monument stays",
  ).toEqual([undefined, "graveyard", "battlefield"]);
  game.advanceTo("draw", alice);
  expect(monument.zone, "Next turn she has no creature, so she sacrifices the Monument").toBe("graveyard");
});
