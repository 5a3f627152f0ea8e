import { expect, scenario } from "judgecall";

export const about = "Mana Drain";

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("hand", "Hill Giant");
  const counterspell = alice.put("hand", "Counterspell");
  const drain = bob.put("hand", "Mana Drain");

  alice.cast(giant);
  bob.cast(drain, { targets: [giant] });
  alice.cast(counterspell, { targets: [giant] });
  game.resolveAll();
  game.advanceTo("precombat main", bob);
  game.resolveAll();
  expect(bob.manaPool, "The Giant was gone before Mana Drain resolved, so Bob gets no mana").toBe("");
});

export const uncounterable = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tyrant = alice.put("hand", "Carnage Tyrant");
  const drain = bob.put("hand", "Mana Drain");

  alice.cast(tyrant);
  bob.cast(drain, { targets: [tyrant] });
  game.resolveAll();
  game.advanceTo("precombat main", bob);
  game.resolveAll();
  expect([tyrant.zone, bob.manaPool], "The Tyrant resolves, and Bob still gets six mana").toEqual([
    "battlefield",
    "{C}{C}{C}{C}{C}{C}",
  ]);
});

export const nextPrecombat = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const drain = bob.put("hand", "Mana Drain");

  alice.cast(bears);
  bob.cast(drain, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("precombat main", bob);
  game.resolveAll();
  expect(bob.manaPool, "Cast on Alice's turn, it pays Bob in his precombat main phase").toBe("{C}{C}");
});

export const sameTurn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Mana Drain");
  const second = alice.put("hand", "Mana Drain");
  const shock = bob.put("hand", "Shock");
  const helix = bob.put("hand", "Lightning Helix");

  bob.cast(shock, { targets: [alice] });
  alice.cast(first, { targets: [shock] });
  game.resolveAll();
  game.advanceTo("beginning of combat");
  bob.cast(helix, { targets: [alice] });
  alice.cast(second, { targets: [helix] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  game.chooseFreely();
  game.resolveAll();
  expect(alice.manaPool, "After combat Alice gets one mana for Shock and two for the Helix").toBe("{C}{C}{C}");
});
