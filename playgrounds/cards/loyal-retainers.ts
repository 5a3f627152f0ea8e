import { expect, scenario } from "judgecall";

export const about = "Loyal Retainers";

export const firstCombatOnly = scenario(({ game, alice }) => {
  const retainers = alice.put("battlefield", "Loyal Retainers");
  alice.put("graveyard", "Isamaru, Hound of Konda");
  const aurelia = alice.put("battlefield", "Aurelia, the Warleader");

  game.advanceTo("beginning of combat");
  expect(alice.canActivate(retainers), "Alice can use the Retainers at the beginning of her first combat").toBe(true);
  alice.attack(aurelia);
  game.advanceTo("beginning of combat");
  expect(
    [game.turn, alice.canActivate(retainers)],
    "She can't at the beginning of her second combat that turn",
  ).toEqual([1, false]);
});
