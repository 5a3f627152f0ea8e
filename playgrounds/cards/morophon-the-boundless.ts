import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Morophon, the Boundless";

export const damageBecomesLethal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const morophon = alice.put("battlefield", "Morophon, the Boundless");
  alice.choose("Bear");
  const bears = alice.put("battlefield", "Grizzly Bears");

  bob.cast(bob.put("hand", "Shock"), { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "As a 3/3, the Bears survive Shock").toBe("battlefield");
  bob.cast(bob.put("hand", "Murder"), { targets: [morophon] });
  game.resolveAll();
  expect(bears.zone, "Without Morophon, that damage kills them").toBe("graveyard");
});

export const additionalCost = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Morophon, the Boundless");
  alice.choose("Wizard");
  const emissary = alice.put("hand", "Benalish Emissary");

  alice.cast(emissary, { kicked: true });
  expect(
    emissary.manaSpent,
    "The kicked Emissary costs three instead of five, losing its white and its kicker's green",
  ).toBe(3);
});

export const alternativeCost = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Morophon, the Boundless");
  alice.choose("Elemental");
  const mulldrifter = alice.put("hand", "Mulldrifter");

  alice.cast(mulldrifter, { using: "evoke" });
  expect(mulldrifter.manaSpent, "Evoking Mulldrifter costs two instead of three").toBe(2);
});

export const hybrid = scenario(({ game, alice }) => {
  alice.put("battlefield", "Morophon, the Boundless");
  alice.choose("Ouphe");
  const finks = alice.put("hand", "Kitchen Finks");
  alice.addMana("{C}");

  alice.cast(finks);
  game.chooseFreely();
  expect(
    [finks.zone, finks.manaSpent],
    "Taking one hybrid symbol as green and one as white, Alice casts the Finks for one mana",
  ).toEqual(["stack", 1]);
});

export const oneOfEach = scenario(({ alice }) => {
  alice.put("battlefield", "Morophon, the Boundless");
  alice.choose("Angel");
  const gisela = alice.put("hand", "Gisela, Blade of Goldnight");
  alice.addMana("{C}{C}{C}{C}");

  expect(alice.canCast(gisela), "Four colorless mana isn't enough for Gisela, whose second white stays").toBe(false);
  alice.addMana("{W}");
  alice.cast(gisela);
  expect(gisela.manaSpent, "She costs four and one white").toBe(5);
});

export const realType = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Morophon, the Boundless"));
  game.resolve();
  expectIllegal(() => alice.choose("artifact"), "205.3e", "Alice can't name a card type");
  expectIllegal(() => alice.choose("legendary"), "205.3e", "She can't name a supertype");
  expectIllegal(() => alice.choose("Teapot"), "205.3e", "She can't make up a type");
  alice.choose("Bear");
  expect(bears.power, "She names Bear, and her Bears get +1/+1").toBe(3);
});
