import { expect, scenario } from "judgecall";

export const about = "Sleek Schooner";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const schooner = alice.put("battlefield", "Sleek Schooner");
  const bears = alice.put("hand", "Grizzly Bears");
  expect([schooner.is("creature"), schooner.power], "Uncrewed, the Schooner is no creature and has no power").toEqual([
    false,
    undefined,
  ]);

  alice.cast(bears);
  game.resolveAll();
  alice.activate(schooner);
  game.resolveAll();
  expect(bears.tapped, "The Bears crew on the turn they arrive").toBe(true);
  expect(
    [schooner.is("creature"), [schooner.power, schooner.toughness]],
    "Crewed, it is a creature with its printed 4/3",
  ).toEqual([true, [4, 3]]);

  alice.attack(schooner);
  game.advanceTo("postcombat main");
  expect(bob.life, "It attacks like any creature").toBe(16);
});
