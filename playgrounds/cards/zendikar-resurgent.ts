import { expect, scenario } from "judgecall";

export const about = "Zendikar Resurgent";

export const oneOfTheTypes = scenario(({ game, alice }) => {
  alice.put("battlefield", "Zendikar Resurgent");
  const chamber = alice.put("battlefield", "Simic Growth Chamber");

  alice.activate(chamber);
  expect(game.question?.options, "The Chamber makes green and blue, and Alice picks one").toHaveLength(2);
  alice.choose("U");
  expect(alice.manaPool, "She gets one more blue").toBe("{U}{U}{G}");
});

export const drawFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Zendikar Resurgent");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  game.resolve();
  expect([alice.cards("hand").length, bears.zone], "Alice has her card while the Bears are still on the stack").toEqual(
    [1, "stack"],
  );
});
