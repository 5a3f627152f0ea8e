import { expect, scenario } from "judgecall";

export const about = "Shamanic Revelation";

export const lifeBeforeTriggers = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.life = 1;
  alice.put("battlefield", "Serra Angel");
  const revelation = alice.put("hand", "Shamanic Revelation");
  const dreams = bob.put("battlefield", "Underworld Dreams");

  alice.cast(revelation);
  game.resolve();
  expect(
    [alice.cards("hand").length, alice.life, game.stack[0]?.source],
    "Alice has her card and her 4 life by the time Underworld Dreams' trigger is on the stack",
  ).toEqual([1, 5, dreams]);
  game.resolve();
  expect(alice.life, "So she survives its damage, although she began at 1").toBe(4);
});
