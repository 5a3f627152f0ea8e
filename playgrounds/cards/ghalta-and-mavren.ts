import { expect, scenario } from "judgecall";

export const about = "Ghalta and Mavren";

export const neverDeclared = scenario(({ game, alice, bob }) => {
  const ghalta = alice.put("battlefield", "Ghalta and Mavren");
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hissing Miasma");

  alice.attack(ghalta, bears);
  alice.choose(0);
  game.chooseFreely();
  game.resolveAll();
  expect(
    [alice.card("Dinosaur Token").attacking, alice.life],
    "Three creatures are attacking, but Hissing Miasma triggers only for the two declared",
  ).toEqual([true, 18]);
});

export const xOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ghalta = alice.put("battlefield", "Ghalta and Mavren");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  bob.life = 60;

  alice.attack(ghalta, bears);
  alice.choose(0);
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolveAll();
  expect(alice.card("Dinosaur Token").power, "The Bears grow in response, so the Dinosaur is a 5/5").toBe(5);

  game.advanceTo("precombat main", alice);
  alice.attack(ghalta, bears, lions);
  alice.choose(1);
  bob.cast(bob.put("hand", "Shock"), { targets: [lions] });
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Vampire Token"),
    "Next turn one of two other attackers dies in response, so there is one Vampire",
  ).toHaveLength(1);
});

export const zeroDinosaur = scenario(({ game, alice, bob }) => {
  const ghalta = alice.put("battlefield", "Ghalta and Mavren");
  const thopter = alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Zulaport Cutthroat");
  bob.life = 60;

  alice.attack(ghalta);
  alice.choose(0);
  game.resolve();
  expect(
    [alice.cards("battlefield").length, game.stack.length],
    "Attacking alone, the 0/0 token has died, and triggered the Cutthroat, before Alice can act",
  ).toEqual([3, 1]);

  game.advanceTo("precombat main", alice);
  alice.attack(ghalta, thopter);
  alice.choose(0);
  game.resolve();
  expect(
    [alice.cards("battlefield").length, game.stack.length],
    "The same happens when the only other attacker has no power",
  ).toEqual([3, 1]);

  game.advanceTo("precombat main", alice);
  alice.put("battlefield", "Glorious Anthem");
  alice.attack(ghalta);
  alice.choose(0);
  game.resolve();
  expect(alice.card("Dinosaur Token").toughness, "Under Glorious Anthem, it survives as a 1/1").toBe(1);
});

export const noVampires = scenario(({ game, alice }) => {
  const ghalta = alice.put("battlefield", "Ghalta and Mavren");

  alice.attack(ghalta);
  alice.choose(1);
  game.resolveAll();
  expect(alice.cards("battlefield"), "With no other attacker, Alice gets no Vampire").toEqual(["Ghalta and Mavren"]);
});

export const attacksAnother = scenario(({ game, alice, bob, carol }) => {
  const ghalta = alice.put("battlefield", "Ghalta and Mavren");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.attack([ghalta, bob], [bears, bob]);
  alice.choose(0);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(jace)),
    "The Dinosaur could attack Bob's Jace",
  ).toBe(true);
  alice.choose(carol);
  game.advanceTo("end of combat");
  expect([bob.life, carol.life], "Alice sends it at Carol, while the others hit Bob").toEqual([6, 18]);
});
