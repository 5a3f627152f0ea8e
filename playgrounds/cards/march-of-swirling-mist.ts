import { expect, scenario } from "judgecall";

export const about = "March of Swirling Mist";

export const borrowedCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const march = alice.put("hand", "March of Swirling Mist");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const treason = bob.put("hand", "Act of Treason");

  bob.cast(treason, { targets: [bears] });
  game.resolveAll();
  alice.cast(march, { x: 1, targets: [bears] });
  game.resolveAll();
  game.advanceTo("upkeep", alice);
  expect(bears.phasedOut, "The Bears phased out as Bob's, so they don't return on Alice's turn").toBe(true);
  game.advanceTo("upkeep", bob);
  expect([bears.phasedOut, bears.controller], "They phase in on Bob's turn, under Alice's control").toEqual([
    false,
    alice,
  ]);
});

export const borrowerLeaves = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    game.startAt("precombat main", bob);
    const march = alice.put("hand", "March of Swirling Mist");
    const bears = alice.put("battlefield", "Grizzly Bears");
    const treason = bob.put("hand", "Act of Treason");

    bob.cast(treason, { targets: [bears] });
    game.resolveAll();
    alice.cast(march, { x: 1, targets: [bears] });
    game.advanceTo("upkeep", carol);
    bob.concede();
    game.advanceTo("upkeep", alice);
    expect(bears.phasedOut, "Bob has left, and on Alice's turn the Bears are still phased out").toBe(true);
    game.advanceTo("upkeep", carol);
    expect([bears.phasedOut, bears.controller], "They phase in for Alice once Bob's turn would have come").toEqual([
      false,
      alice,
    ]);
  },
  { players: 3 },
);

export const exilingCards = scenario(({ game, alice }) => {
  game.supplyMana();
  const march = alice.put("hand", "March of Swirling Mist");
  const opt = alice.put("hand", "Opt");
  const unsummon = alice.put("hand", "Unsummon");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(march, { x: 2, targets: [bears] });
  alice.choose(2);
  game.chooseFreely();
  expect(
    [opt.zone, unsummon.zone, march.manaSpent],
    "For X = 2 Alice exiles two cards, one more than needed, and still pays {U}",
  ).toEqual(["exile", "exile", 1]);
  expect(march.manaValue, "The spell's mana value is 3").toBe(3);
});
