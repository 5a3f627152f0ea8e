import { expect, scenario } from "judgecall";

export const about = "Mox Amber";

export const noLegends = scenario(({ alice }) => {
  const mox = alice.put("battlefield", "Mox Amber");
  alice.put("battlefield", "Grizzly Bears");

  alice.activate(mox);
  expect([mox.tapped, alice.manaPool], "With only the Bears, Alice taps the Mox and gets no mana").toEqual([true, ""]);
});

export const colorlessLegends = scenario(({ alice }) => {
  const mox = alice.put("battlefield", "Mox Amber");
  alice.put("battlefield", "Hope of Ghirapur");
  alice.put("battlefield", "Karn Liberated");

  alice.activate(mox);
  expect(
    [mox.tapped, alice.manaPool],
    "With only colorless legends, the Mox taps for no mana, not even colorless",
  ).toEqual([true, ""]);
});

export const oneColor = scenario(({ game, alice }) => {
  const mox = alice.put("battlefield", "Mox Amber");
  alice.put("battlefield", "Isamaru, Hound of Konda");
  alice.put("battlefield", "Jace Beleren");

  alice.activate(mox);
  expect(game.question?.options, "Alice chooses between Isamaru's white and Jace's blue").toEqual(["W", "U"]);
  alice.choose("U");
  expect(alice.manaPool, "She gets one blue mana and no white").toBe("{U}");
});
