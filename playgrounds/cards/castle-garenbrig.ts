import { expect, scenario } from "judgecall";

export const about = "Castle Garenbrig";

export const battlefieldOnly = scenario(({ alice }) => {
  const castle = alice.put("battlefield", "Castle Garenbrig");
  const rootwalla = alice.put("battlefield", "Basking Rootwalla");
  const plowbeast = alice.put("hand", "Yoked Plowbeast");
  alice.addMana("{G}{G}{G}{G}");

  alice.activate(castle, { ability: 1 });
  expect(alice.canActivate(rootwalla), "The mana can pay for a creature's ability on the battlefield").toBe(true);
  expect(alice.canActivate(plowbeast), "It can't pay to cycle a creature card in Alice's hand").toBe(false);
});
