import { expect, scenario } from "judgecall";

export const about = "Teferi, Time Raveler";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Teferi, Time Raveler");
  const bears = alice.put("library", "Grizzly Bears");
  const agent = alice.put("hand", "Shardless Agent");

  alice.cast(agent);
  game.resolveAll();
  expect(agent.zone, "Shardless Agent resolves").toBe("battlefield");
  expect(bears.zone, "The Bears that it cascades into can't be cast").toBe("library");
});
