import { expect, scenario } from "judgecall";

export const about = "Tarmogoyf";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const goyf = bob.put("battlefield", "Tarmogoyf");
  bob.put("graveyard", "Ornithopter");
  const lightningBolt = alice.put("hand", "Lightning Bolt");

  expect([goyf.power, goyf.toughness], "One artifact creature card makes Tarmogoyf a 2/3").toEqual([2, 3]);

  alice.cast(lightningBolt, { targets: [goyf] });
  game.resolveAll();
  expect(goyf.zone, "Tarmogoyf survives the Bolt").toBe("battlefield");
  expect([goyf.toughness, goyf.damage], "It has toughness 4, with 3 damage marked").toEqual([4, 3]);

  game.advanceTo("precombat main", alice);
  alice.cast(alice.put("hand", "Languish"));
  game.resolveAll();
  expect([goyf.zone, goyf.toughness], "Next turn it survives -4/-4 from the first sorcery too").toEqual([
    "battlefield",
    1,
  ]);
});
