import { expect, scenario } from "judgecall";

export const about = "Tarmogoyf";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const goyf = bob.put("battlefield", "Tarmogoyf");
  bob.put("graveyard", "Forest");
  bob.put("graveyard", "Island");
  bob.put("graveyard", "Shock");
  bob.put("graveyard", "Opt");
  const lightningBolt = alice.put("hand", "Lightning Bolt");

  expect([goyf.power, goyf.toughness], "Four cards of two types still make a 2/3").toEqual([2, 3]);

  alice.cast(lightningBolt, { targets: [goyf] });
  game.resolveAll();
  expect(goyf.zone, "This time the Bolt kills it").toBe("graveyard");
  expect([goyf.power, goyf.toughness], "In the graveyard its ability still works, and counts its own type").toEqual([
    3, 4,
  ]);
});
