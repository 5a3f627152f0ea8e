import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Restless Cottage";

export const summoningSick = scenario(({ game, alice }) => {
  game.supplyMana();
  const cottage = alice.put("hand", "Restless Cottage");

  alice.play(cottage);
  cottage.untap();
  expect(alice.canActivate(cottage, { ability: 0 }), "As a plain land, the new Cottage could tap for mana").toBe(true);
  alice.activate(cottage, { ability: 1 });
  game.resolveAll();
  expectIllegal(() => alice.activate(cottage, { ability: 0 }), "302.6", "As a creature, it can't");
  expectIllegal(() => alice.attack(cottage), "302.6", "It can't attack either");
});
