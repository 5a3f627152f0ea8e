import { expect, scenario } from "judgecall";

export const about = "Swords to Plowshares";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const swordsToPlowshares = alice.put("hand", "Swords to Plowshares");
  const giantGrowth = bob.put("hand", "Giant Growth");

  alice.cast(swordsToPlowshares, { targets: [bears] });
  bob.cast(giantGrowth, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, bears.power], "The card in exile has power 2").toEqual(["exile", 2]);
  expect(bob.life, "Bob gains 5, the power that it last had on the battlefield").toBe(25);
});
