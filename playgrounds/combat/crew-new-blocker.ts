import { expect, scenario } from "judgecall";

export const about = "Sleek Schooner";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Grizzly Bears");
  const schooner = bob.put("battlefield", "Sleek Schooner", { summoningSick: true });

  alice.attack(giant);
  bob.activate(schooner);
  game.resolveAll();
  bob.block([schooner, giant]);
  expect(schooner.blocking, "An untapped, crewed Vehicle can block").toBe(true);
});
