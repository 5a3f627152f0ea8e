import { expect, scenario } from "judgecall";

export const about = "Zombify";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const zombify = alice.put("hand", "Zombify");
  const swords = bob.put("hand", "Swords to Plowshares");

  bob.cast(swords, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, alice.canCast(zombify)], "Zombify can't return the exiled Bears").toEqual(["exile", false]);
});
