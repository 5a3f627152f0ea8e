import { expect, scenario } from "judgecall";

export const about = "Kozilek, the Great Distortion";

export const xValues = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const kozilek = alice.put("battlefield", "Kozilek, the Great Distortion");
  const ownBlaze = alice.put("hand", "Blaze");
  const blaze = bob.put("hand", "Blaze");
  const shock = bob.put("hand", "Shock");

  bob.cast(blaze, { x: 3, targets: [alice] });
  expect(alice.canActivate(kozilek), "Alice's own Blaze can't match Bob's, which has X as 3").toBe(false);
  bob.cast(shock, { targets: [alice] });
  alice.activate(kozilek, { targets: [shock] });
  game.resolve();
  expect([ownBlaze.zone, shock.zone], "It has mana value 1 in her hand, so it counters Shock").toEqual([
    "graveyard",
    "graveyard",
  ]);
  alice.put("hand", "Hill Giant");
  alice.activate(kozilek, { targets: [blaze] });
  game.resolve();
  expect([blaze.zone, alice.life], "The four-mana Giant counters Bob's Blaze").toEqual(["graveyard", 20]);
});

export const fullHand = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.draw(7);
  const first = alice.put("hand", "Kozilek, the Great Distortion");

  alice.cast(first);
  expect(game.stack, "Alice still holds seven cards, so the ability doesn't trigger").toHaveLength(1);
  game.resolve();
  first.remove();
  alice.play(alice.card("Wastes", "hand"));
  alice.cast(alice.put("hand", "Kozilek, the Great Distortion"));
  expect(game.stack, "With six cards and a Kozilek, which no longer counts once it is cast, it does").toHaveLength(2);
});

export const checkedAgain = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.draw(6);
  const kozilek = alice.put("hand", "Kozilek, the Great Distortion");

  alice.cast(kozilek);
  expect(game.stack[0]?.kind, "The ability triggers with six cards in Alice's hand").toBe("triggered");
  alice.draw();
  game.resolve();
  expect(alice.cards("hand"), "She gets a seventh in response, so it draws nothing").toHaveLength(7);
});

export const alternativeCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const kozilek = alice.put("battlefield", "Kozilek, the Great Distortion", { tapped: true });
  alice.put("hand", "Craw Wurm");
  const plains = bob.put("battlefield", "Plains");
  const drop = bob.put("hand", "Sheer Drop");

  bob.cast(drop, { using: "awaken", targets: [kozilek, plains] });
  expect(
    [drop.manaSpent, alice.canActivate(kozilek)],
    "Bob pays six for awaken, but Alice's six-mana Wurm doesn't match",
  ).toEqual([6, false]);
  alice.put("hand", "Murder");
  alice.activate(kozilek, { targets: [drop] });
  game.resolve();
  expect([drop.zone, kozilek.zone], "Her three-mana Murder does, and counters it").toEqual([
    "graveyard",
    "battlefield",
  ]);
});

export const needsAMatch = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const kozilek = alice.put("battlefield", "Kozilek, the Great Distortion");
  const bears = alice.put("hand", "Grizzly Bears");
  const helix = bob.put("hand", "Lightning Helix");

  expect(alice.canActivate(kozilek), "With no spell on the stack, Alice can't activate it").toBe(false);
  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  expect(alice.canActivate(kozilek), "She can't for Shock, since she holds only a two-mana card").toBe(false);
  bob.cast(helix, { targets: [alice] });
  alice.activate(kozilek, { targets: [helix] });
  game.resolve();
  expect([bears.zone, helix.zone], "She can for the two-mana Helix, by discarding the Bears").toEqual([
    "graveyard",
    "graveyard",
  ]);
});
