import { expect, scenario } from "judgecall";

export const about = "Viscera Seer";

export const sacrificedEarly = scenario(({ game, alice, bob }) => {
  const seer = alice.put("battlefield", "Viscera Seer");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const theirSeer = bob.put("battlefield", "Viscera Seer");
  const giant = alice.put("battlefield", "Hill Giant");
  const lions = bob.put("battlefield", "Savannah Lions");

  alice.attack(bears, giant);
  bob.block([lions, giant]);
  alice.activate(seer);
  alice.choose(bears);
  bob.activate(theirSeer);
  bob.choose(lions);
  game.resolveAll();
  game.chooseFreely();
  game.advanceTo("end of combat");
  expect(bob.life, "The sacrificed attacker deals no damage to Bob").toBe(20);
  expect(giant.damage, "The sacrificed blocker deals none to the Giant").toBe(0);
});

export const waitedTooLong = scenario(({ game, alice, bob }) => {
  const seer = alice.put("battlefield", "Viscera Seer");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Ornithopter");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(bears);
  bob.block([giant, bears]);
  game.advanceTo("combat damage");
  expect([giant.damage, bears.zone], "The Bears deal their damage, but are dead when Alice can next act").toEqual([
    2,
    "graveyard",
  ]);
  alice.activate(seer);
  expect(
    game.isLegal(() => alice.choose(bears)),
    "It is too late to sacrifice them",
  ).toBe(false);
  alice.choose(seer);
});

export const sacrificesItself = scenario(({ game, alice }) => {
  const seer = alice.put("battlefield", "Viscera Seer");
  const forest = alice.put("library", "Forest");

  alice.activate(seer);
  expect(seer.zone, "Alice sacrifices the Seer to its own ability").toBe("graveyard");
  game.resolveAll();
  alice.choose([forest]);
  expect(alice.library[0], "She still scries the Forest away").toBe("Wastes");
});
