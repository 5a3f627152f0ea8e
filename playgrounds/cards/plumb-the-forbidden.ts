import { expect, scenario } from "judgecall";

export const about = "Plumb the Forbidden";

export const eachCopyTriggers = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Witherbloom Apprentice");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Plumb the Forbidden"));
  alice.choose(2);
  alice.choose([bears, giant]);
  game.chooseFreely();
  game.resolveAll();
  expect(bob.life, "The Apprentice drains Bob once for the spell and once for each of two copies").toBe(17);
});

export const sacrificedMage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Witherbloom Apprentice");

  alice.cast(alice.put("hand", "Plumb the Forbidden"));
  alice.choose(1);
  game.resolveAll();
  expect(
    [alice.cards("hand").length, bob.life],
    "Alice sacrifices the Apprentice for a copy, and Bob loses no life",
  ).toEqual([2, 20]);
});
