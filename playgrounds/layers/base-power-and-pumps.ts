import { expect, scenario } from "judgecall";

export const about = "Turn to Frog";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const giantGrowth = bob.put("hand", "Giant Growth");
  const turnToFrog = alice.put("hand", "Turn to Frog");
  const sureStrike = bob.put("hand", "Sure Strike");

  bob.cast(giantGrowth, { targets: [bears] });
  game.resolve();
  alice.cast(turnToFrog, { targets: [bears] });
  game.resolveAll();
  expect([bears.power, bears.toughness], "The Frog is 1/1, plus the counter and the earlier Giant Growth").toEqual([
    5, 5,
  ]);

  bob.cast(sureStrike, { targets: [bears] });
  game.resolveAll();
  expect([bears.power, bears.toughness], "A later bonus applies as well").toEqual([8, 5]);
});
