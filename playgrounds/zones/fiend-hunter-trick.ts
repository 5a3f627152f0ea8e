import { expect, scenario } from "judgecall";

export const about = "Fiend Hunter";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm");
  const hunter = alice.put("hand", "Fiend Hunter");
  const lightningBolt = bob.put("hand", "Lightning Bolt");

  alice.cast(hunter);
  game.resolve();
  bob.cast(lightningBolt, { targets: [hunter] });
  game.resolve();
  game.resolve();
  expect(wurm.zone, "The Hunter's leaving trigger has nothing to return").toBe("battlefield");

  game.resolve();
  alice.choose(true);
  expect([wurm.zone, game.stack.length], "Its first trigger then exiles the Wurm indefinitely").toEqual(["exile", 0]);
});
