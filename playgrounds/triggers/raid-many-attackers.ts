import { expect, scenario } from "judgecall";

export const about = "Storm Fleet Spy";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const spy = alice.put("hand", "Storm Fleet Spy");

  bob.life = 2;
  alice.attack([bears, bob], [giant, carol]);
  game.advanceTo("postcombat main");
  alice.cast(spy);
  game.resolveAll();
  expect(
    [bob.lost, alice.cards("hand").length],
    "Two attackers hit two players, one of whom has left the game, and the Spy draws one card",
  ).toEqual([true, 1]);
});
