import { expect, scenario } from "judgecall";

export const about = "Underworld Breach";

export const noManaCost = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Underworld Breach");
  const bloom = alice.put("graveyard", "Lotus Bloom");
  const thopter = alice.put("graveyard", "Ornithopter");
  alice.put("graveyard", "Forest");
  alice.put("graveyard", "Island");

  expect(alice.canCast(bloom, { using: "escape" }), "Lotus Bloom, which has no mana cost, can't escape").toBe(false);
  expect(alice.canCast(thopter, { using: "escape" }), "Ornithopter, which costs {0}, can").toBe(true);
});

export const sacrificeThenExile = scenario(({ alice }) => {
  alice.put("battlefield", "Swamp");
  alice.put("battlefield", "Underworld Breach");
  const rites = alice.put("graveyard", "Village Rites");
  alice.put("graveyard", "Forest");
  alice.put("graveyard", "Island");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(rites, { using: "escape" });
  expect([rites.zone, bears.zone], "The sacrificed Bears are the third card that Village Rites exiles").toEqual([
    "stack",
    "exile",
  ]);
});

export const discardThenExile = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Underworld Breach");
  const thrill = alice.put("graveyard", "Thrill of Possibility");
  alice.put("graveyard", "Forest");
  alice.put("graveyard", "Island");
  const swamp = alice.put("hand", "Swamp");

  alice.cast(thrill, { using: "escape" });
  expect([thrill.zone, swamp.zone], "The discarded Swamp is the third card that Thrill of Possibility exiles").toEqual([
    "stack",
    "exile",
  ]);
});

export const adventurer = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Underworld Breach");
  const giant = alice.put("graveyard", "Bonecrusher Giant");
  alice.put("graveyard", "Forest");
  alice.put("graveyard", "Island");
  alice.put("graveyard", "Swamp");

  expect(
    alice.canCast(giant, { using: "escape", face: "Bonecrusher Giant" }),
    "The Giant could escape as a creature",
  ).toBe(true);
  alice.cast(giant, { using: "escape", face: "Stomp", targets: [bob] });
  expect(
    [giant.name, giant.manaSpent, alice.cards("exile").length],
    "As Stomp it costs two mana and three cards",
  ).toEqual(["Stomp", 2, 3]);
});

export const splitCard = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Underworld Breach");
  const split = alice.put("graveyard", "Assault // Battery");
  alice.put("graveyard", "Forest");
  alice.put("graveyard", "Island");
  alice.put("graveyard", "Swamp");

  alice.cast(split, { using: "escape", face: "Battery" });
  expect(
    [split.name, split.manaSpent, alice.cards("exile").length],
    "As Battery it costs four mana and three cards",
  ).toEqual(["Battery", 4, 3]);
});
