import { expect, scenario } from "judgecall";

export const about = "Lathliss, Dragon Queen";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("graveyard", "Lathliss, Dragon Queen");
  alice.put("graveyard", "Shivan Dragon");
  alice.put("graveyard", "Dragon Whelp");

  alice.cast(alice.put("hand", "Rise of the Dark Realms"));
  game.resolveAll();
  game.chooseFreely();
  expect(alice.cards("battlefield").slice(3), "Lathliss returns with two other Dragons, and makes two tokens").toEqual([
    "Dragon Token",
    "Dragon Token",
  ]);
});
