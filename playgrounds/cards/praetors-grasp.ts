import { expect, scenario } from "judgecall";

export const about = "Praetor's Grasp";

export const hidden = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const angel = bob.put("library", "Serra Angel");

  alice.cast(alice.put("hand", "Praetor's Grasp"), { targets: [bob] });
  game.resolve();
  alice.choose(angel);
  expect([angel.zone, alice.canLookAt(angel)], "Alice may look at the exiled Angel").toEqual(["exile", true]);
  expect([bob.canLookAt(angel), carol.canLookAt(angel)], "Neither Bob, who owns it, nor Carol may").toEqual([
    false,
    false,
  ]);
});

export const normalRules = scenario(({ game, alice, bob }) => {
  const angel = bob.put("library", "Serra Angel");
  alice.addMana("{B}{B}{B}");

  alice.cast(alice.put("hand", "Praetor's Grasp"), { targets: [bob] });
  game.resolve();
  alice.choose(angel);
  expect(alice.canCast(angel), "With no mana left, Alice can't cast the Angel").toBe(false);
  game.supplyMana();
  expect(alice.canCast(angel), "With mana, in her main phase, she can").toBe(true);
  game.advanceTo("end");
  expect(alice.canCast(angel), "She can't in her end step").toBe(false);
});
