import { expect, scenario } from "judgecall";

export const about = "Heraldic Banner";

export const noChosenColor = scenario(({ game, alice }) => {
  const banner = alice.put("battlefield", "Heraldic Banner");
  alice.choose("red");
  const gardens = alice.put("battlefield", "The Mycosynth Gardens");
  const thopter = alice.put("battlefield", "Ornithopter");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.addMana("{C}{C}{C}");

  alice.activate(gardens, { ability: 2, x: 3, targets: [banner] });
  game.resolveAll();
  expect(
    [giant.power, thopter.power],
    "The red Giant gets +1/+0 from the real Banner only, and the colorless Thopter gets nothing",
  ).toEqual([4, 0]);
  gardens.untap();
  alice.activate(gardens);
  expect([gardens.tapped, alice.manaPool], "The copy taps for no mana, not even colorless").toEqual([true, ""]);
});

export const fiveColors = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Heraldic Banner"));
  game.resolve();
  expect(game.question?.options, "Alice is offered the five colors, and no gold, multicolor or colorless").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
  ]);
  alice.choose("green");
  expect(bears.power, "She picks green, and the Bears get +1/+0").toBe(3);
});
