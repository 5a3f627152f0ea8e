import { expect, scenario } from "judgecall";

export const about = "Thopter Spy Network";

export const oncePerPlayer = scenario(({ game, alice, bob, carol }) => {
  alice.put("battlefield", "Thopter Spy Network");
  const first = alice.put("battlefield", "Memnite");
  const second = alice.put("battlefield", "Memnite");
  const third = alice.put("battlefield", "Memnite");

  alice.attack([first, bob], [second, bob], [third, carol]);
  game.advanceTo("combat damage");
  game.chooseFreely();
  game.resolveAll();
  expect(alice.cards("hand"), "Two Memnites hit Bob and one hits Carol, for two cards").toHaveLength(2);
});

export const firstStrike = scenario(({ game, alice }) => {
  alice.put("battlefield", "Thopter Spy Network");
  const legionnaire = alice.put("battlefield", "Porcelain Legionnaire");
  const memnite = alice.put("battlefield", "Memnite");

  alice.attack(legionnaire, memnite);
  game.advanceTo("end of combat");
  expect(alice.cards("hand"), "A first striker and a Memnite draw a card in each damage step").toHaveLength(2);
});

export const doubleStrike = scenario(({ game, alice }) => {
  alice.put("battlefield", "Thopter Spy Network");
  const memnite = alice.put("battlefield", "Memnite");
  alice.put("battlefield", "Fireshrieker", { attachedTo: memnite });

  alice.attack(memnite);
  game.advanceTo("end of combat");
  expect(alice.cards("hand"), "One Memnite with double strike draws two cards").toHaveLength(2);
});

export const checkedTwice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Thopter Spy Network");

  game.advanceTo("upkeep", alice);
  expect(game.stack, "With no artifact, the Network doesn't trigger").toHaveLength(0);

  const ring = alice.put("battlefield", "Sol Ring");
  game.advanceTo("upkeep", alice);
  expect(game.stack, "With Sol Ring next turn, it does").toHaveLength(1);
  bob.cast(bob.put("hand", "Disenchant"), { targets: [ring] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "The Ring is destroyed in response, so no Thopter is made").toEqual([
    "Thopter Spy Network",
  ]);
});
