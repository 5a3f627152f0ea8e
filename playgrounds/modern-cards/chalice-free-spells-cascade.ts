import { expect, scenario } from "judgecall";

export const about = "Chalice of the Void";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Chalice of the Void");
  alice.put("library", "Crashing Footfalls");
  const agent = alice.put("hand", "Shardless Agent");

  alice.cast(agent);
  game.resolveAll();
  alice.choose(true);
  expect(alice.cards("battlefield"), "Crashing Footfalls is countered and makes no Rhinos").toEqual([
    "Shardless Agent",
  ]);
});
