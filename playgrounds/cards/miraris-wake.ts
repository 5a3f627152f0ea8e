import { expect, scenario } from "judgecall";

export const about = "Mirari's Wake";

export const damageBecomesLethal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wake = alice.put("battlefield", "Mirari's Wake");
  const bears = alice.put("battlefield", "Grizzly Bears");

  bob.cast(bob.put("hand", "Shock"), { targets: [bears] });
  game.resolveAll();
  game.advanceTo("end");
  expect([bears.zone, bears.damage], "The 3/3 Bears survive Shock, and still have its damage in the end step").toEqual([
    "battlefield",
    2,
  ]);
  bob.cast(bob.put("hand", "Disenchant"), { targets: [wake] });
  game.resolveAll();
  expect(bears.zone, "Without the Wake, that damage kills them").toBe("graveyard");
});

export const twoTypes = scenario(({ game, alice }) => {
  alice.put("battlefield", "Mirari's Wake");
  const sanctuary = alice.put("battlefield", "Selesnya Sanctuary");

  alice.activate(sanctuary);
  expect(game.question?.options, "Alice chooses between the Sanctuary's white and green").toEqual(["W", "G"]);
  alice.choose("G");
  expect(alice.manaPool, "She gets one extra mana, of that type").toBe("{W}{G}{G}");
});

export const noRestriction = scenario(({ alice, bob }) => {
  alice.put("battlefield", "Mirari's Wake");
  const ziggurat = alice.put("battlefield", "Ancient Ziggurat");
  const shock = alice.put("hand", "Shock");
  const bolt = alice.put("hand", "Lightning Bolt");

  alice.activate(ziggurat);
  alice.choose("R");
  alice.cast(shock, { targets: [bob] });
  expect(shock.zone, "The Wake's mana pays for Shock, though the Ziggurat's is only for creatures").toBe("stack");
  expect([alice.manaPool, alice.canCast(bolt)], "The Ziggurat's own mana is left, and can't pay for the Bolt").toEqual([
    "{R}",
    false,
  ]);
});

export const noRider = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Mirari's Wake");
  const cavern = alice.put("battlefield", "Cavern of Souls");
  alice.choose("Elf");
  const first = alice.put("hand", "Llanowar Elves");
  const second = alice.put("hand", "Elvish Mystic");
  bob.addMana("{U}{U}{U}{U}");

  alice.activate(cavern, { ability: 1 });
  alice.choose("G");
  alice.cast(first);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [first] });
  game.resolveAll();
  alice.cast(second);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [second] });
  game.resolveAll();
  expect(
    [first.zone, second.zone],
    "The Elf cast with the Cavern's mana can't be countered, but the one cast with the Wake's can",
  ).toEqual(["battlefield", "graveyard"]);
});
