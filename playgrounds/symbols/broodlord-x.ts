import { expect, scenario } from "judgecall";

export const about = "Broodlord";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const broodlord = alice.put("hand", "Broodlord");

  alice.cast(broodlord, { x: 2 });
  game.resolve();
  alice.choose([bears, elves]);
  expect(broodlord.counters("+1/+1"), "Broodlord has two counters before any trigger resolves").toBe(2);
  game.resolveAll();
  expect([bears.power, elves.power], "Its trigger distributes two").toEqual([3, 2]);
});
