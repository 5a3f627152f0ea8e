import { expect, scenario } from "judgecall";

export const about = "Virtue of Persistence // Locthwain Scorn";

export const hasAnAdventure = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const virtue = alice.put("graveyard", "Virtue of Persistence");
  const anthem = alice.put("graveyard", "Glorious Anthem");
  const inn = alice.put("battlefield", "Edgewall Inn");
  alice.choose("G");

  expect(
    alice.canActivate(inn, { ability: 1, targets: [anthem] }),
    "The Inn can't return an ordinary enchantment",
  ).toBe(false);
  alice.activate(inn, { ability: 1, targets: [virtue] });
  game.resolveAll();
  expect(virtue.zone, "It returns the Virtue, which was never cast").toBe("hand");
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.cast(virtue, { face: "Locthwain Scorn", targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Its Adventure is there to be cast").toBe("graveyard");
});

export const castAsAdventure = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Beluna Grandsquall");
  const first = alice.put("hand", "Virtue of Persistence");
  const second = alice.put("hand", "Virtue of Persistence");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(first, { face: "Virtue of Persistence" });
  expect(first.manaSpent, "Cast as an enchantment, the Virtue has an Adventure and costs six").toBe(6);
  game.resolveAll();
  alice.cast(second, { face: "Locthwain Scorn", targets: [bears] });
  expect(second.manaSpent, "Cast as Locthwain Scorn, it gets no discount").toBe(2);
  game.resolveAll();
  expect(bears.zone, "The Scorn resolves as a plain sorcery").toBe("graveyard");
});
