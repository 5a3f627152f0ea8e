import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Weaponcraft Enthusiast";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Weaponcraft Enthusiast");
  const second = alice.put("hand", "Weaponcraft Enthusiast");
  const shock = bob.put("hand", "Shock");
  const another = bob.put("hand", "Shock");

  alice.cast(first);
  game.resolve();
  expect([[first.power, first.toughness], game.stack.length], "It enters as a 0/1 with fabricate on the stack").toEqual(
    [[0, 1], 1],
  );

  bob.cast(shock, { targets: [first] });
  game.resolveAll();
  expect([first.zone, alice.cards("battlefield").length], "Bob kills it, and Alice simply gets two Servos").toEqual([
    "graveyard",
    2,
  ]);

  alice.cast(second);
  game.resolveAll();
  expectIllegal(
    () => bob.cast(another, { targets: [second] }),
    "117.2e",
    "If Bob waits for her choice, he can't respond",
  );

  alice.choose(true);
  expect([second.counters("+1/+1"), game.stack.length], "The counters arrive as she chooses them").toEqual([2, 0]);
});
