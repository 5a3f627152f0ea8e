import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Patriarch's Bidding";

export const sameType = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bidding = alice.put("hand", "Patriarch's Bidding");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const his = bob.put("graveyard", "Grizzly Bears");
  const giant = bob.put("graveyard", "Hill Giant");

  alice.cast(bidding);
  game.resolve();
  alice.choose("Bear");
  bob.choose("Bear");
  expect([bears.zone, his.zone, giant.zone], "Both name Bear, and just the Bears return").toEqual([
    "battlefield",
    "battlefield",
    "graveyard",
  ]);
});

export const inTurnThenTogether = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    game.startAt("precombat main", bob);
    const bidding = bob.put("hand", "Patriarch's Bidding");
    const warden = alice.put("graveyard", "Soul Warden");
    const bears = bob.put("graveyard", "Grizzly Bears");

    bob.cast(bidding);
    game.resolve();
    expect(game.question?.player, "It is Bob's turn, so he names a type first").toBe(bob);
    bob.choose("Bear");
    carol.choose("Cleric");
    expect(
      [game.question?.player, bears.zone],
      "Carol names one that she has no card of, and nothing returns until Alice has chosen too",
    ).toEqual([alice, "graveyard"]);
    alice.choose("Sliver");
    game.resolveAll();
    expect(
      [warden.zone, bears.zone, alice.life],
      "Alice's Cleric returns together with Bob's Bears, and sees them enter",
    ).toEqual(["battlefield", "battlefield", 21]);
  },
  { players: 3 },
);

export const creatureTypesOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bidding = alice.put("hand", "Patriarch's Bidding");
  const elves = alice.put("graveyard", "Llanowar Elves");

  alice.cast(bidding);
  game.resolve();
  expectIllegal(() => alice.choose("Artifact"), "205.3e", "Alice can't name artifact");
  expect(
    game.isLegal(() => alice.choose("Legendary")),
    "She can't name legendary",
  ).toBe(false);
  alice.choose("Elf");
  bob.choose("Shaman");
  expect(elves.zone, "She can name Elf").toBe("battlefield");
});
