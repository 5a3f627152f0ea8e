import { expect, scenario } from "judgecall";

export const about = "Wound Reflection";

export const laterLoss = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Wound Reflection");
  const giant = alice.put("battlefield", "Hill Giant");

  giant.dealDamage(bob, 1);
  game.advanceTo("end");
  game.resolve();
  giant.dealDamage(bob, 3);
  game.advanceTo("end", bob);
  game.resolveAll();
  expect(bob.life, "Bob's 1 is doubled, but the 3 after the trigger isn't, that turn or the next").toBe(15);
});

export const severalCopies = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Wound Reflection");
  alice.put("battlefield", "Wound Reflection");
  alice.put("battlefield", "Wound Reflection");
  const elves = alice.put("battlefield", "Llanowar Elves");

  elves.dealDamage(bob, 1);
  game.advanceTo("end");
  game.chooseFreely();
  game.resolve();
  expect(bob.life, "Bob lost 1, and the first trigger takes 1 more").toBe(18);
  game.resolve();
  expect(bob.life, "The second takes 2").toBe(16);
  game.resolve();
  expect(bob.life, "The third takes 4").toBe(12);
});

export const anyLoss = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shot = bob.put("hand", "Gut Shot");
  const shock = alice.put("hand", "Shock");
  const passage = bob.put("hand", "Whitesun's Passage");

  bob.cast(shot, { targets: [alice], life: 1 });
  bob.cast(passage);
  game.resolveAll();
  alice.put("battlefield", "Wound Reflection");
  game.advanceTo("end");
  alice.cast(shock, { targets: [bob] });
  game.resolve();
  expect(
    bob.life,
    "Bob paid 2 and gained 5 before the Reflection arrived, and is Shocked in response to it, ending above 20",
  ).toBe(21);
  game.resolve();
  expect(bob.life, "He loses 4 more").toBe(17);
});
