import { expect, scenario } from "judgecall";

export const about = "Chaos Warp";

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const unsummon = bob.put("hand", "Unsummon");
  bob.setLibrary(["Plains", "Island", "Swamp", "Mountain", "Forest"]);
  const warp = alice.put("hand", "Chaos Warp");

  alice.cast(warp, { targets: [bears] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect(bob.library, "With the Bears gone, Bob's library isn't shuffled").toEqual([
    "Plains",
    "Island",
    "Swamp",
    "Mountain",
    "Forest",
  ]);
  expect([bob.revealed, bob.cards("battlefield")], "He reveals nothing and gets nothing").toEqual([[], []]);
});

export const auraWithNoHost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const treasure = bob.put("battlefield", "Treasure");
  bob.setLibrary(["Pacifism"]);
  const warp = alice.put("hand", "Chaos Warp");

  alice.cast(warp, { targets: [treasure] });
  game.resolve();
  expect(bob.revealed, "Bob reveals Pacifism").toEqual(["Pacifism"]);
  expect(bob.library, "There is no creature for it, so it stays in his library").toEqual(["Pacifism"]);
});

export const instantStays = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const treasure = bob.put("battlefield", "Treasure");
  bob.setLibrary(["Shock", "Divination", "Murder"]);
  const warp = alice.put("hand", "Chaos Warp");

  alice.cast(warp, { targets: [treasure] });
  game.resolve();
  expect(bob.library, "Bob's library keeps all three of its spells").toHaveLength(3);
  expect(bob.revealed, "The card that he revealed is still the top one").toEqual(bob.library.slice(0, 1));
});

export const stolenToken = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const treasure = bob.put("battlefield", "Treasure");
    treasure.controller = alice;
    bob.setLibrary(["Plains", "Island", "Swamp", "Mountain", "Forest"]);
    const trickster = alice.put("battlefield", "Cosi's Trickster");
    const warp = alice.put("hand", "Chaos Warp");

    alice.cast(warp, { targets: [treasure] });
    game.resolve();
    expect(game.stack[0]?.source, "Alice stole the token, but Bob owns it, so Cosi's Trickster sees him shuffle").toBe(
      trickster,
    );
    expect(bob.cards("battlefield"), "Bob gets a land from his library").toHaveLength(1);
    expect(bob.revealed, "He reveals after the shuffle, which has moved the Plains from the top").not.toContain(
      "Plains",
    );
  },
  { seed: 3 },
);
