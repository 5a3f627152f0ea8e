import { expect, scenario } from "judgecall";

export const about = "Beseech the Mirror";

export const bargainTargets = scenario(({ game, alice }) => {
  game.supplyMana();
  const beseech = alice.put("hand", "Beseech the Mirror");
  const wilds = alice.put("library", "Brave the Wilds");
  alice.put("battlefield", "Sol Ring");

  alice.cast(beseech, { paying: { bargain: 0 } });
  game.resolve();
  alice.choose(wilds);
  expect(
    alice.canCast(wilds, { paying: { bargain: 1 } }),
    "With no land to target, Alice can't bargain Brave the Wilds",
  ).toBe(false);
  expect(alice.canCast(wilds, { paying: { bargain: 0 } }), "Unbargained, it needs no target").toBe(true);
  const forest = alice.put("battlefield", "Forest");
  alice.cast(wilds, { paying: { bargain: 1 } });
  expect(game.stack[0]?.targets, "With a Forest, she can bargain it, and it targets that").toEqual([forest]);
});

export const bargainPermanent = scenario(({ game, alice }) => {
  game.supplyMana();
  const beseech = alice.put("hand", "Beseech the Mirror");
  const ouphe = alice.put("library", "Troublemaker Ouphe");
  const ring = alice.put("battlefield", "Sol Ring");

  alice.cast(beseech, { paying: { bargain: 0 } });
  game.resolve();
  alice.choose(ouphe);
  alice.cast(ouphe, { paying: { bargain: 1 } });
  game.resolveAll();
  expect([ring.zone, ouphe.zone], "Bob has nothing for the Ouphe to exile, and Alice can still bargain it").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
