import { expect, scenario } from "judgecall";

export const about = "Undead Augur";

export const dyingTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Undead Augur");
  alice.put("battlefield", "Walking Corpse");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  expect(
    [alice.cards("hand").length, alice.life],
    "It triggers for itself and the Corpse: two cards for 2 life",
  ).toEqual([2, 18]);
});
