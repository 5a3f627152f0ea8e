import { expect, scenario } from "judgecall";

export const about = "Vraska, Betrayal's Sting";

export const manaValue = scenario(({ game, alice }) => {
  game.supplyMana();
  const vraska = alice.put("hand", "Vraska, Betrayal's Sting");

  alice.cast(vraska, { life: 1 });
  expect([vraska.manaSpent, vraska.manaValue], "Cast for five mana and 2 life, she has mana value 6").toEqual([5, 6]);
  game.resolveAll();
  expect(
    [vraska.manaValue, vraska.counters("loyalty")],
    "It is still 6 once she enters, with two counters fewer",
  ).toEqual([6, 4]);
});

export const toNine = scenario(({ game, alice, bob }) => {
  const vraska = alice.put("battlefield", "Vraska, Betrayal's Sting", { counters: { loyalty: 9 } });
  bob.poison = 2;

  alice.activate(vraska, { ability: 2, targets: [bob] });
  game.resolveAll();
  expect(bob.poison, "Bob goes from two poison counters to nine").toBe(9);
});

export const poisonReplaced = scenario(({ game, alice, bob }) => {
  const vraska = alice.put("battlefield", "Vraska, Betrayal's Sting", { counters: { loyalty: 9 } });
  bob.put("battlefield", "Vorinclex, Monstrous Raider");
  bob.poison = 2;

  alice.activate(vraska, { ability: 2, targets: [bob] });
  game.resolveAll();
  expect(bob.poison, "The difference is seven, which Bob's Vorinclex halves to three").toBe(5);
});

export const otherReplacements = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Oath of Gideon");
  const vraska = alice.put("hand", "Vraska, Betrayal's Sting");

  alice.cast(vraska, { life: 1 });
  game.resolveAll();
  game.chooseFreely();
  expect(vraska.counters("loyalty"), "She has 6, less two for the life, plus one for the Oath").toBe(5);
});

export const otherLife = scenario(({ game, alice }) => {
  const vraska = alice.put("hand", "Vraska, Betrayal's Sting");
  alice.put("battlefield", "Mana Confluence");
  alice.addMana("{B}{C}{C}{C}{C}");

  alice.cast(vraska, { life: 0 });
  game.resolveAll();
  expect(
    [alice.life, vraska.counters("loyalty")],
    "Alice pays life only to Mana Confluence, so Vraska has all 6 loyalty",
  ).toEqual([19, 6]);
  vraska.moveTo("hand");
  alice.addMana("{B}{C}{C}{C}{C}");
  alice.cast(vraska, { life: 1 });
  game.resolveAll();
  expect(vraska.counters("loyalty"), "Paying life for the Phyrexian symbol leaves her with 4").toBe(4);
});

export const onlyATreasure = scenario(({ game, alice, bob }) => {
  const vraska = alice.put("battlefield", "Vraska, Betrayal's Sting");
  const sythis = bob.put("battlefield", "Sythis, Harvest's Hand");

  alice.activate(vraska, { ability: 1, targets: [sythis] });
  game.resolveAll();
  expect(
    [sythis.is("creature"), sythis.is("enchantment"), sythis.is("Nymph")],
    "Sythis is no longer a creature, an enchantment or a Nymph",
  ).toEqual([false, false, false]);
  expect(
    [sythis.is("artifact"), sythis.is("Treasure"), sythis.is("legendary")],
    "It is a legendary Treasure artifact",
  ).toEqual([true, true, true]);
});
