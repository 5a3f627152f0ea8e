import { expect, scenario } from "judgecall";

export const about = "Winds of Rath";

export const anyAura = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Pacifism", { attachedTo: bears });
  const giant = bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Bonesplitter", { attachedTo: giant });

  alice.cast(alice.put("hand", "Winds of Rath"));
  game.resolveAll();
  expect([bears.zone, giant.zone], "Even Bob's Pacifism saves the Bears, but Equipment doesn't save the Giant").toEqual(
    ["battlefield", "graveyard"],
  );
});
