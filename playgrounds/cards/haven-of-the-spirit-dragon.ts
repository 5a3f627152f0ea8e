import { expect, scenario } from "judgecall";

export const about = "Haven of the Spirit Dragon";

export const dashAndTax = scenario(({ game, alice }) => {
  const haven = alice.put("battlefield", "Haven of the Spirit Dragon");
  const kolaghan = alice.put("hand", "Kolaghan, the Storm's Fury");
  const verix = alice.put("hand", "Verix Bladewing");

  alice.addMana("{R}{R}{R}{R}");
  alice.activate(haven, { ability: 1 });
  alice.choose("B");
  alice.cast(kolaghan, { using: "dash" });
  expect(
    [kolaghan.timesPaid("dash"), alice.manaPool],
    "The Haven supplies the black mana for Kolaghan's dash cost",
  ).toEqual([1, ""]);
  game.resolveAll();

  haven.untap();
  alice.addMana("{R}{R}{R}{R}{R}{R}");
  alice.activate(haven, { ability: 1 });
  alice.choose("G");
  alice.cast(verix, { kicked: true });
  expect(verix.manaSpent, "It also supplies the seventh mana to kick Verix").toBe(7);
});
