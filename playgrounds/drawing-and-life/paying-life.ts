import { expect, scenario } from "judgecall";

export const about = "Greed";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const greed = alice.put("battlefield", "Greed");

  alice.life = 1;
  expect(alice.canActivate(greed), "At 1 life, Alice can't pay 2").toBe(false);

  alice.life = 2;
  alice.activate(greed);
  expect(alice.lost, "At 2 she can, and loses before she draws").toBe(true);
});
