import { expect, scenario } from "judgecall";

export const about = "Conqueror's Flail";

export const noGap = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const flail = alice.put("battlefield", "Conqueror's Flail", { attachedTo: bears });
  const shock = bob.put("hand", "Shock");

  alice.activate(flail, { targets: [giant] });
  expect(
    [flail.attachedTo, bob.canCast(shock)],
    "With equip on the stack, the Flail is still on the Bears and Bob can't cast Shock",
  ).toEqual([bears, false]);
  game.resolve();
  expect([flail.attachedTo, bob.canCast(shock)], "Then it is on the Giant, and he still can't").toEqual([giant, false]);
});

export const damageBecomesLethal = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears", { damage: 3 });
  alice.put("battlefield", "Conqueror's Flail", { attachedTo: bears });
  const lions = alice.put("battlefield", "Savannah Lions");

  game.checkStateBasedActions();
  expect([bears.zone, bears.toughness], "With two colors, the Bears are 4/4 and survive 3 damage").toEqual([
    "battlefield",
    4,
  ]);
  lions.destroy();
  expect(bears.zone, "When the white Lions die, so do the Bears").toBe("graveyard");
});

export const toughnessZero = scenario(({ game, alice }) => {
  const myr = alice.put("battlefield", "Darksteel Myr", { counters: { "-1/-1": 1 } });
  alice.put("battlefield", "Conqueror's Flail", { attachedTo: myr });
  const lions = alice.put("battlefield", "Savannah Lions");

  game.checkStateBasedActions();
  expect(myr.zone, "The Flail's +1/+1 keeps the shrunken Myr alive").toBe("battlefield");
  lions.destroy();
  expect(myr.zone, "With no colors left, it goes to the graveyard despite being indestructible").toBe("graveyard");
});

export const atMostFive = scenario(({ alice }) => {
  const thopter = alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Conqueror's Flail", { attachedTo: thopter });

  expect(thopter.power, "Colorless artifacts give no bonus").toBe(0);
  alice.put("battlefield", "Fusion Elemental");
  alice.put("battlefield", "Watchwolf");
  expect([thopter.power, thopter.toughness], "With all five colors on gold cards, the bonus is +5/+5").toEqual([5, 7]);
});
