import { expect, scenario } from "judgecall";

export const about = "Escape Tunnel";

export const grownInResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tunnel = alice.put("battlefield", "Escape Tunnel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.activate(tunnel, { ability: 1, targets: [bears] });
  bob.cast(bob.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolveAll();
  alice.attack(bears);
  expect(bob.canBlock([giant, bears]), "The Bears had 5 power when it tried to resolve, so they can be blocked").toBe(
    true,
  );
});

export const grownAfterwards = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tunnel = alice.put("battlefield", "Escape Tunnel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.activate(tunnel, { ability: 1, targets: [bears] });
  game.resolveAll();
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolveAll();
  alice.attack(bears);
  expect(
    [bears.power, bob.canBlock([giant, bears])],
    "Grown to 5 power later, the Bears still can't be blocked",
  ).toEqual([5, false]);
});

export const alreadyBlocked = scenario(({ game, alice, bob }) => {
  const tunnel = alice.put("battlefield", "Escape Tunnel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(bears);
  bob.block([giant, bears]);
  alice.activate(tunnel, { ability: 1, targets: [bears] });
  game.advanceTo("end of combat");
  expect([bob.life, bears.zone], "The Bears stay blocked, deal Bob nothing and die to the Giant").toEqual([
    20,
    "graveyard",
  ]);
});
