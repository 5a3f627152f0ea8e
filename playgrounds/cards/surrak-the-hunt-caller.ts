import { expect, scenario } from "judgecall";

export const about = "Surrak, the Hunt Caller";

export const checkedTwice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const surrak = alice.put("battlefield", "Surrak, the Hunt Caller");

  game.advanceTo("beginning of combat");
  expect(game.stack, "With only his own 5 power, Surrak doesn't trigger").toHaveLength(0);

  const giant = alice.put("battlefield", "Hill Giant");
  game.advanceTo("beginning of combat", alice);
  alice.choose(surrak);
  expect(game.stack, "With the Giant making 8 next turn, he does").toHaveLength(1);
  bob.cast(bob.put("hand", "Murder"), { targets: [giant] });
  game.resolveAll();
  expect(surrak.has("haste"), "The Giant dies in response, so no haste is given").toBe(false);
});
