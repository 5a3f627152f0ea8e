import { expect, scenario } from "judgecall";

export const about = "Ulamog's Nullifier";

export const exiledAgain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Leyline of the Void");
  const bears = bob.put("exile", "Grizzly Bears");

  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  alice.cast(alice.put("hand", "Ulamog's Nullifier"));
  game.resolveAll();
  expect(
    alice.life,
    "One exiled card can't be used twice for the Nullifier, so Shock resolves and joins it in exile",
  ).toBe(18);
  bob.cast(bob.put("hand", "Lightning Bolt"), { targets: [alice] });
  alice.cast(alice.put("hand", "Ulamog's Nullifier"));
  game.resolveAll();
  alice.choose(true);
  expect(
    [alice.life, bears.zone],
    "With two, a second Nullifier counters the Bolt, though the Leyline keeps both in exile",
  ).toEqual([18, "exile"]);
  bob.cast(bob.put("hand", "Lightning Helix"), { targets: [alice] });
  alice.cast(alice.put("hand", "Ulamog's Nullifier"));
  game.resolveAll();
  game.chooseFreely(true, bears);
  expect(alice.life, "A third uses the same Bears again").toBe(18);
});

export const differentOwners = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const bears = bob.put("exile", "Grizzly Bears");
  const giant = carol.put("exile", "Hill Giant");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  alice.cast(alice.put("hand", "Ulamog's Nullifier"));
  game.resolveAll();
  alice.choose(true);
  expect(
    [bears.zone, giant.zone, carol.cards("graveyard")],
    "One card goes to Bob's graveyard, and one to Carol's",
  ).toEqual(["graveyard", "graveyard", ["Hill Giant"]]);
  expect(alice.life, "Shock is countered").toBe(20);
});

export const faceDownCards = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("exile", "Grizzly Bears", { faceDown: true });
  bob.put("exile", "Hill Giant");
  bob.put("exile", "Serra Angel");

  bob.cast(bob.put("hand", "Shock"), { targets: [alice] });
  alice.cast(alice.put("hand", "Ulamog's Nullifier"));
  game.resolveAll();
  alice.choose(true);
  expect(
    [game.question?.player, alice.canLookAt(bears)],
    "While Alice picks two cards, she can't see the face-down one",
  ).toEqual([alice, false]);
  game.chooseFreely();
});
