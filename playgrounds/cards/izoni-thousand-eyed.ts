import { expect, scenario } from "judgecall";

export const about = "Izoni, Thousand-Eyed";

export const whatCounts = scenario(({ game, alice }) => {
  alice.put("graveyard", "Ornithopter");
  const token = alice.put("battlefield", "Grizzly Bears", { token: true });

  alice.put("battlefield", "Izoni, Thousand-Eyed", { asEffect: true });
  token.destroy();
  game.resolveAll();
  expect(alice.cards("battlefield"), "The Ornithopter gives an Insect, and the dead token doesn't").toEqual([
    "Izoni, Thousand-Eyed",
    "Insect Token",
  ]);
});
