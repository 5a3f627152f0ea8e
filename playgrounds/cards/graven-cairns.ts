import { expect, scenario } from "judgecall";

export const about = "Graven Cairns";

export const eitherColor = scenario(({ alice }) => {
  const cairns = alice.put("battlefield", "Graven Cairns");

  alice.addMana("{G}");
  expect(alice.canActivate(cairns, { ability: 1 }), "Green mana can't pay for it").toBe(false);
  alice.addMana("{B}");
  alice.activate(cairns, { ability: 1 });
  alice.choose("{R}{R}");
  expect(alice.manaPool, "Black mana can").toBe("{R}{R}{G}");

  cairns.untap();
  alice.activate(cairns, { ability: 1 });
  alice.choose("{B}{B}");
  expect(alice.manaPool, "So can red").toBe("{B}{B}{R}{G}");
});
