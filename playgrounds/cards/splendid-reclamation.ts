import { expect, scenario } from "judgecall";

export const about = "Splendid Reclamation";

export const alwaysTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  const town = alice.put("graveyard", "Port Town");
  const plains = alice.put("hand", "Plains");

  alice.cast(alice.put("hand", "Splendid Reclamation"));
  game.resolve();
  alice.choose(plains);
  expect(alice.revealed, "Alice reveals a Plains for Port Town").toEqual(["Plains"]);
  expect([town.zone, town.tapped], "It still enters tapped").toEqual(["battlefield", true]);
});
