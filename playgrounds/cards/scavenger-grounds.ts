import { expect, scenario } from "judgecall";

export const about = "Scavenger Grounds";

export const exilesItself = scenario(({ game, alice }) => {
  game.supplyMana();
  const grounds = alice.put("battlefield", "Scavenger Grounds");

  alice.activate(grounds, { ability: 1 });
  expect(grounds.zone, "The sacrificed Grounds are in the graveyard while the ability waits").toBe("graveyard");
  game.resolve();
  expect(grounds.zone, "The ability then exiles them").toBe("exile");
});
