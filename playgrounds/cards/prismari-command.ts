import { expect, scenario } from "judgecall";

export const about = "Prismari Command";

export const allTargetsGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const command = alice.put("hand", "Prismari Command");
  const ring = bob.put("battlefield", "Sol Ring");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const plating = bob.put("hand", "Lazotep Plating");

  alice.cast(command, { modes: [0, 3], targets: [bears, ring] });
  bob.cast(plating);
  game.resolveAll();
  expect([command.zone, bears.zone, ring.zone], "Both targets gain hexproof, and both survive").toEqual([
    "graveyard",
    "battlefield",
    "battlefield",
  ]);
});

export const oneTargetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const command = alice.put("hand", "Prismari Command");
  const ring = bob.put("battlefield", "Sol Ring");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(command, { modes: [0, 3], targets: [bears, ring] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, ring.zone], "The Bears escape, and Sol Ring is still destroyed").toEqual(["hand", "graveyard"]);
});
