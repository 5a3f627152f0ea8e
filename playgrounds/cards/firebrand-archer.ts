import { expect, scenario } from "judgecall";

export const about = "Firebrand Archer";

export const damageFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Firebrand Archer");
  const ring = alice.put("hand", "Sol Ring");
  const divination = alice.put("hand", "Divination");

  alice.cast(ring);
  game.resolve();
  expect([bob.life, ring.zone], "Bob takes 1 while Sol Ring is still on the stack").toEqual([19, "stack"]);
  game.resolveAll();

  alice.cast(divination);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [divination] });
  game.resolveAll();
  expect([bob.life, alice.cards("hand")], "He takes 1 for Divination although he counters it").toEqual([18, []]);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    game.supplyMana();
    alice.put("battlefield", "Firebrand Archer");

    alice.cast(alice.put("hand", "Sol Ring"));
    game.resolveAll();
    expect(carol.life, "Carol and Dave's team goes from 30 to 28").toBe(28);
  },
  { format: "two-headed giant" },
);
