import { expect, scenario } from "judgecall";

export const about = "Bloom Tender";

export const noColorless = scenario(({ alice }) => {
  const tender = alice.put("battlefield", "Bloom Tender");
  alice.put("battlefield", "Ornithopter");

  alice.activate(tender);
  expect(alice.manaPool, "The Tender makes green for itself, and nothing for Ornithopter").toBe("{G}");
});

export const oneOfEachColor = scenario(({ alice }) => {
  const tender = alice.put("battlefield", "Bloom Tender");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Fusion Elemental");

  alice.activate(tender);
  expect(alice.manaPool, "With all five colors, and three green permanents, Alice gets one mana of each color").toBe(
    "{W}{U}{B}{R}{G}",
  );
});

export const goldCountsTwice = scenario(({ alice, bob }) => {
  const tender = alice.put("battlefield", "Bloom Tender");
  alice.put("battlefield", "Exploration");
  alice.put("battlefield", "Tymna the Weaver");
  bob.put("battlefield", "Hill Giant");

  alice.activate(tender);
  expect(alice.manaPool, "Alice gets green, both white and black for Tymna, and nothing for Bob's red Giant").toBe(
    "{W}{B}{G}",
  );
});
