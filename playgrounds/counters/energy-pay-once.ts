import { expect, scenario } from "judgecall";

export const about = "Thriving Rhino";

export default scenario(({ game, alice, bob }) => {
  const rhino = alice.put("battlefield", "Thriving Rhino");
  bob.put("hand", "Shock");

  alice.addCounters("energy", 6);
  alice.attack(rhino);
  expect([game.stack.length, alice.counters("energy")], "Nothing is paid while the trigger waits").toEqual([1, 6]);

  game.resolve();
  expect(game.question?.options, "As it resolves, Alice is asked only yes or no").toEqual([true, false]);

  alice.choose(true);
  expect(
    [rhino.counters("+1/+1"), alice.counters("energy")],
    "She pays once and gets one counter, with four energy left",
  ).toEqual([1, 4]);
  expect(game.stack.length, 'With "if you do", the counter is on before Bob can act').toBe(0);
});
