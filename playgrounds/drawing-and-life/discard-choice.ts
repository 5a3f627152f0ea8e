import { expect, scenario } from "judgecall";

export const about = "Mind Rot";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rot = alice.put("hand", "Mind Rot");
  const forest = bob.put("hand", "Forest");
  const island = bob.put("hand", "Island");
  bob.put("hand", "Lightning Bolt");

  alice.cast(rot, { targets: [bob] });
  game.resolveAll();
  bob.choose([forest, island]);
  expect(bob.cards("hand"), "Bob picks, and keeps his Bolt").toEqual(["Lightning Bolt"]);
});
