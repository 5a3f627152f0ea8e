import { expect, scenario } from "judgecall";

export const about = "Mesmeric Orb";

export const untapStep = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const orb = alice.put("battlefield", "Mesmeric Orb");
  const arena = alice.put("battlefield", "Phyrexian Arena");
  alice.put("battlefield", "Forest", { tapped: true });
  alice.put("battlefield", "Island", { tapped: true });

  game.advanceTo("upkeep", alice);
  alice.choose([orb, arena, orb]);
  expect([game.step, alice.cards("graveyard")], "Alice reaches her upkeep with nothing milled yet").toEqual([
    "upkeep",
    [],
  ]);
  expect(
    game.stack.map((item) => item.source),
    "She stacks a trigger for each land, with the Arena's between them",
  ).toEqual([orb, arena, orb]);
});
