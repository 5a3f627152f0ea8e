import { expect, scenario } from "judgecall";

export const about = "Beseech the Mirror";

export const bargainTargets = scenario(({ game, alice }) => {
  game.supplyMana();
  const beseech = alice.put("hand", "Beseech the Mirror");
  const wilds = alice.put("hand", "Brave the Wilds");
  alice.put("battlefield", "Sol Ring");

  expect(
    alice.canCast(wilds, { paying: { bargain: 1 } }),
    "With no land to target, Alice can't bargain Brave the Wilds",
  ).toBe(false);
  expect(alice.canCast(wilds, { paying: { bargain: 0 } }), "Unbargained, it needs no target").toBe(true);
  const forest = alice.put("battlefield", "Forest");
  alice.cast(wilds, { paying: { bargain: 1 } });
  expect(game.stack[0]?.targets, "With a Forest, she can bargain it, and it targets that").toEqual([forest]);

  game.resolveAll();
  game.chooseFreely();
  alice.put("battlefield", "Sol Ring");
  expect(
    alice.canCast(beseech, { paying: { bargain: 1 } }),
    "Beseech the Mirror has no targets, so any artifact lets her bargain it",
  ).toBe(true);
});

export const bargainPermanent = scenario(({ game, alice }) => {
  game.supplyMana();
  const beseech = alice.put("hand", "Beseech the Mirror");
  const ouphe = alice.put("hand", "Troublemaker Ouphe");
  const ring = alice.put("battlefield", "Sol Ring");

  alice.cast(ouphe, { paying: { bargain: 1 } });
  game.resolveAll();
  expect([ring.zone, ouphe.zone], "Bob has nothing for the Ouphe to exile, and Alice can still bargain it").toEqual([
    "graveyard",
    "battlefield",
  ]);

  game.resolveAll();
  game.chooseFreely();
  alice.put("battlefield", "Sol Ring");
  expect(
    alice.canCast(beseech, { paying: { bargain: 1 } }),
    "Beseech the Mirror has no targets, so any artifact lets her bargain it",
  ).toBe(true);
});
