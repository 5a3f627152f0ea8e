import { expect, scenario } from "judgecall";

export const about = "Bonecrusher Giant";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("hand", "Bonecrusher Giant");

  alice.cast(giant, { targets: [bob], face: "Stomp" });
  game.resolveAll();
  expect([bob.life, giant.zone], "Stomp deals 2, and the card waits in exile").toEqual([18, "exile"]);

  alice.cast(giant);
  game.resolveAll();
  expect(giant.zone, "Alice casts the creature from there").toBe("battlefield");
});
