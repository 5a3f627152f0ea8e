import { expect, scenario } from "judgecall";

export const about = "Harvester of Souls";

export const dieTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Harvester of Souls");
  bob.put("battlefield", "Grizzly Bears");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolveAll();
  alice.choose(true);
  expect(alice.cards("hand"), "The Harvester dies with the Bears, and Alice draws for them").toEqual(["Wastes"]);
});
