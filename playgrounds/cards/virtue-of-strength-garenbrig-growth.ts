import { expect, scenario } from "judgecall";

export const about = "Virtue of Strength // Garenbrig Growth";

export const landTypeAbility = scenario(({ alice }) => {
  const virtue = alice.put("battlefield", "Virtue of Strength");
  const forest = alice.put("battlefield", "Forest");
  const wastes = alice.put("battlefield", "Wastes");
  alice.put("battlefield", "Sea's Claim", { attachedTo: wastes });

  expect([virtue.couldProduce(), alice.canActivate(virtue)], "The Virtue makes no mana itself").toEqual([[], false]);
  alice.activate(forest);
  expect(alice.manaPool, "A Forest, with no rules text, taps for three green").toBe("{G}{G}{G}");
  alice.activate(wastes);
  expect(alice.manaPool, "A Wastes that was made an Island taps for three blue").toBe("{U}{U}{U}{G}{G}{G}");
});

export const triggeredMana = scenario(({ alice }) => {
  alice.put("battlefield", "Virtue of Strength");
  alice.put("battlefield", "Mirari's Wake");
  const forest = alice.put("battlefield", "Forest");

  alice.activate(forest);
  expect(alice.manaPool, "The Forest makes three mana, and Mirari's Wake adds just one").toBe("{G}{G}{G}{G}");
});

export const twoVirtues = scenario(({ game, alice }) => {
  alice.put("battlefield", "Virtue of Strength");
  alice.put("battlefield", "Virtue of Strength");
  const forest = alice.put("battlefield", "Forest");

  alice.activate(forest);
  game.chooseFreely();
  expect(alice.manaPool, "One Forest makes nine green mana").toBe("{G}{G}{G}{G}{G}{G}{G}{G}{G}");
});

export const needsTapSymbol = scenario(({ game, alice }) => {
  alice.put("battlefield", "Virtue of Strength");
  const forest = alice.put("battlefield", "Forest");
  const squandered = alice.put("battlefield", "Squandered Resources");

  alice.activate(forest);
  expect(alice.manaPool, "Tapping the Forest for its own ability gives three mana").toBe("{G}{G}{G}");
  game.advanceTo("end");
  forest.untap();
  forest.tap();
  expect(alice.manaPool, "Having an effect tap it gives none").toBe("");
  alice.activate(squandered);
  expect(alice.manaPool, "Sacrificing it to Squandered Resources gives just one").toBe("{G}");
});
