import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Laughing Jasper Flint";

export const whatIsAnOutlaw = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Laughing Jasper Flint");
  alice.put("battlefield", "Royal Assassin");
  alice.put("battlefield", "Rathi Intimidator");
  alice.put("battlefield", "Kitesail Corsair");
  alice.put("battlefield", "Sedgemoor Witch");
  alice.put("battlefield", "Woodland Changeling");
  alice.put("battlefield", "Grizzly Bears");

  game.advanceTo("draw", alice);
  expect(
    bob.cards("exile"),
    "A Rogue, an Assassin, a Mercenary, a Pirate, a Warlock and a changeling make six outlaws, and the Bears aren't one",
  ).toHaveLength(6);
});

export const onlyPermanents = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Laughing Jasper Flint");
  const assassin = alice.put("graveyard", "Royal Assassin");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const cutthroat = alice.put("hand", "Brineborn Cutthroat");
  const town = alice.put("hand", "Back in Town");

  game.advanceTo("draw", alice);
  expect(bob.cards("exile"), "Jasper counts only himself, not the outlaws in Alice's hand and graveyard").toHaveLength(
    1,
  );
  game.advanceTo("precombat main");
  expect(
    [assassin, bears].map((card) => alice.canCast(town, { x: 1, targets: [card] })),
    "Back in Town asks for outlaw cards, so it can target the Assassin but not the Bears",
  ).toEqual([true, false]);
  const down = alice.put("battlefield", "Double Down");
  alice.cast(cutthroat);
  expect(game.stack[0]?.source, "Double Down asks for outlaw spells, so it triggers for a Pirate").toBe(down);
});

export const notACreatureType = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Laughing Jasper Flint");

  game.advanceTo("draw", alice);
  expect(bob.cards("exile"), "Jasper counts himself as an outlaw").toHaveLength(1);
  alice.put("battlefield", "Shared Triumph");
  expectIllegal(() => alice.choose("outlaw"), "205.3e", "But Alice can't name outlaw for Shared Triumph");
  alice.choose("Rogue");
});
