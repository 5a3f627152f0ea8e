import { expect, scenario } from "judgecall";

export const about = "Pyretic Ritual";

export const notWhileCasting = scenario(({ game, alice, bob }) => {
  const ritual = alice.put("hand", "Pyretic Ritual");
  const arc = alice.put("hand", "Arc Lightning");
  alice.addMana("{R}{R}");
  expect(
    alice.canCast(arc, { targets: [bob] }),
    "With two mana, Alice can't start Arc Lightning and cast the Ritual to pay for it",
  ).toBe(false);

  alice.cast(ritual);
  game.resolveAll();
  alice.cast(arc, { targets: [bob] });
  expect(arc.zone, "She can once the Ritual has resolved").toBe("stack");
});

export const canBeCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Pyretic Ritual");
  const second = alice.put("hand", "Pyretic Ritual");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(first);
  bob.cast(counterspell, { targets: [first] });
  game.resolveAll();
  expect(alice.manaPool, "Bob counters the Ritual, and Alice gets no mana").toBe("");
  alice.cast(second);
  game.resolve();
  expect(alice.manaPool, "The mana comes only when one resolves").toBe("{R}{R}{R}");
});
