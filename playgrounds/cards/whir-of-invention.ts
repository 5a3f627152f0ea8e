import { expect, scenario } from "judgecall";

export const about = "Whir of Invention";

export const withAlternativeCost = scenario(({ alice, bob }) => {
  const whir = alice.put("hand", "Whir of Invention");
  alice.put("battlefield", "Omniscience");
  bob.put("battlefield", "Sphere of Resistance");
  const thopter = alice.put("battlefield", "Ornithopter");

  alice.cast(whir, { using: "free", helpers: [thopter] });
  expect(
    [whir.zone, thopter.tapped, whir.manaSpent],
    "Alice casts it free with Omniscience, and taps the Ornithopter for Sphere of Resistance's tax",
  ).toEqual(["stack", true, 0]);
});

export const equipment = scenario(({ alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const thopter = alice.put("battlefield", "Ornithopter");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const boots = alice.put("battlefield", "Swiftfoot Boots", { attachedTo: thopter });
  const whir = alice.put("hand", "Whir of Invention");
  alice.addMana("{U}{U}{U}");

  alice.cast(whir, { x: 2, helpers: [splitter, thopter] });
  expect(
    [splitter.tapped, bears.tapped],
    "Tapping Bonesplitter for improvise doesn't tap the Bears that carry it",
  ).toEqual([true, false]);
  expect([thopter.tapped, boots.tapped], "Tapping the Ornithopter doesn't tap its Boots").toEqual([true, false]);
  expect(bears.power, "The tapped Bonesplitter still gives +2/+0").toBe(4);
});

export const unlessItSaysSo = scenario(({ alice, bob }) => {
  const sphere = alice.put("battlefield", "Trinisphere");
  const whir = alice.put("hand", "Whir of Invention");
  const shock = bob.put("hand", "Shock");
  bob.put("battlefield", "Mountain");
  alice.addMana("{U}{U}{U}");

  expect(bob.canCast(shock), "The untapped Trinisphere keeps Bob from casting Shock with one land").toBe(false);
  alice.cast(whir, { x: 1, helpers: [sphere] });
  expect(bob.canCast(shock), "Once Alice taps it for improvise, he can").toBe(true);
});

export const xFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopter = alice.put("battlefield", "Ornithopter");
  const splitter = alice.put("battlefield", "Bonesplitter");
  const whir = alice.put("hand", "Whir of Invention");

  alice.cast(whir, { x: 3, helpers: [thopter, splitter] });
  expect(
    [whir.manaValue, whir.manaSpent],
    "With X = 3 and two artifacts tapped, Alice pays four mana of the six",
  ).toEqual([6, 4]);

  thopter.untap();
  splitter.untap();
  bob.put("battlefield", "Sphere of Resistance");
  const second = alice.put("hand", "Whir of Invention");
  alice.cast(second, { x: 1, helpers: [thopter, splitter] });
  expect(second.manaSpent, "With X = 1 and a tax of one, the two artifacts pay for both").toBe(3);
});
