import { expect, scenario } from "judgecall";

export const about = "Twincast";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const wurm = alice.put("battlefield", "Craw Wurm");
  const defend = alice.put("hand", "Defend the Celestus");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(defend, { targets: [bears, giant] });
  alice.choose([
    [bears, 2],
    [giant, 1],
  ]);
  alice.cast(twincast, { targets: [defend] });
  game.resolveAll();
  alice.choose(elves);
  alice.choose(wurm);
  expect(
    [elves.counters("+1/+1"), wurm.counters("+1/+1")],
    "Alice changes both targets, and the counters are still split two and one",
  ).toEqual([2, 1]);
});
