import { expect, scenario } from "judgecall";

export const about = "Lavinia of the Tenth";

export const noActivatedAbilities = scenario(({ game, alice, bob }) => {
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  const ring = bob.put("battlefield", "Sol Ring");
  const squallmonger = bob.put("battlefield", "Squallmonger");
  alice.addMana("{C}{C}");

  bob.activate(sorcerer, { targets: [alice] });
  alice.put("battlefield", "Lavinia of the Tenth", { asEffect: true });
  game.resolveAll();
  expect(alice.life, "The Sorcerer's ability was on the stack already, and still deals its damage").toBe(19);
  sorcerer.untap();
  expect(
    [bob.canActivate(sorcerer), bob.canActivate(ring)],
    "Now Bob can't use the Sorcerer, or even Sol Ring's mana ability",
  ).toEqual([false, false]);
  expect(alice.canActivate(squallmonger), "Nor can Alice use his Squallmonger, which any player could activate").toBe(
    false,
  );
});

export const alreadyInCombat = scenario(({ game, alice, bob }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(giant);
  bob.block([bears, giant]);
  alice.put("battlefield", "Lavinia of the Tenth", { asEffect: true });
  bob.put("battlefield", "Lavinia of the Tenth", { asEffect: true });
  expect(game.stack, "Each player gets a Lavinia after blocks, to detain both creatures").toHaveLength(2);
  game.resolveAll();
  expect([giant.attacking, bears.blocking], "The Giant is still attacking, and the Bears are still blocking").toEqual([
    true,
    true,
  ]);
  game.advanceTo("end of combat");
  expect([bears.zone, giant.damage], "They deal damage to each other as usual").toEqual(["graveyard", 2]);
});

export const otherAbilitiesWork = scenario(({ game, alice, bob }) => {
  const warden = bob.put("battlefield", "Soul Warden");
  bob.put("battlefield", "Glorious Anthem");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.put("battlefield", "Lavinia of the Tenth", { asEffect: true });
  game.resolveAll();
  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  game.resolveAll();
  expect(
    [warden.power, bob.life],
    "Bob's detained Anthem still applies, and his Warden triggers a second time",
  ).toEqual([2, 22]);
  alice.attack(giant);
  expect(bob.canBlock([warden, giant]), "The Warden can't block, though").toBe(false);
});

export const controllerLeaves = scenario(({ game, alice, bob, carol }) => {
  const ring = bob.put("battlefield", "Sol Ring");

  alice.put("battlefield", "Lavinia of the Tenth", { asEffect: true });
  game.advanceTo("upkeep", bob);
  alice.concede();
  game.advanceTo("end", carol);
  expect(bob.canActivate(ring), "Alice has left, but Sol Ring is still detained at the end of Carol's turn").toBe(
    false,
  );
  game.advanceTo("upkeep", bob);
  expect(bob.canActivate(ring), "It is free once her turn would have begun").toBe(true);
});
