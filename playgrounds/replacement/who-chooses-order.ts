import { expect, scenario } from "judgecall";

export const about = ["Torbran, Thane of Red Fell", "Furnace of Rath"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const torbran = alice.put("battlefield", "Torbran, Thane of Red Fell");
  const furnace = alice.put("battlefield", "Furnace of Rath");
  const lightningBolt = alice.put("hand", "Lightning Bolt");
  const secondLightningBolt = alice.put("hand", "Lightning Bolt");

  alice.cast(lightningBolt, { targets: [bob] });
  game.resolveAll();
  expect(game.question?.player, "Bob chooses which effect applies first").toBe(bob);
  bob.choose(furnace);
  expect(bob.life, "Doubling first makes 3 into 6, and then 8").toBe(12);

  alice.cast(secondLightningBolt, { targets: [bob] });
  game.resolveAll();
  bob.choose(torbran);
  expect(bob.life, "Adding first would make it 5, and then 10").toBe(2);
});
