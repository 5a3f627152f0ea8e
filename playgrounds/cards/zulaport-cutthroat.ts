import { expect, scenario } from "judgecall";

export const about = "Zulaport Cutthroat";

export const dyingTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Zulaport Cutthroat");
  alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  expect([alice.life, bob.life], "The Cutthroat drains Bob twice, for itself and for the Bears").toEqual([22, 18]);
});
