import { expect, scenario } from "judgecall";

export const about = "Shardless Agent";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const teferi = bob.put("battlefield", "Teferi, Time Raveler", { counters: { loyalty: 1 } });
  const fanatic = alice.put("battlefield", "Mogg Fanatic");
  const bears = alice.put("library", "Grizzly Bears");
  const agent = alice.put("hand", "Shardless Agent");

  alice.cast(agent);
  alice.activate(fanatic, { targets: [teferi] });
  game.resolveAll();
  alice.choose(true);
  expect(bears.zone, "With Teferi gone, Alice casts the Bears").toBe("battlefield");
});
