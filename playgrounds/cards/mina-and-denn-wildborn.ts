import { expect, scenario } from "judgecall";

export const about = "Mina and Denn, Wildborn";

export const noTimeToRespond = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mina = alice.put("battlefield", "Mina and Denn, Wildborn");
  const forest = alice.put("battlefield", "Forest");
  alice.put("battlefield", "Mountain");
  const mine = bob.put("battlefield", "Strip Mine");

  alice.activate(mina, { targets: [mina] });
  expect(
    bob.canActivate(mine, { ability: 1, targets: [forest] }),
    "Bob can't use Strip Mine while Alice is paying",
  ).toBe(false);
  alice.choose(forest);
  expect([forest.zone, game.stack.length], "By the time he can act, the Forest is in her hand").toEqual(["hand", 1]);
});
