import { expect, scenario } from "judgecall";

export const about = "Falkenrath Noble";

export const dieTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Falkenrath Noble");
  bob.put("battlefield", "Grizzly Bears");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolve();
  game.chooseFreely(bob);
  game.resolveAll();
  expect([alice.life, bob.life], "The Noble dies with the Bears, and drains Bob twice").toEqual([22, 18]);
});
