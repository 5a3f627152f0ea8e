import { expect, scenario } from "judgecall";

export const about = "Galadriel's Dismissal";

export const attachmentsGoAlong = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: bears });
  const dismissal = alice.put("hand", "Galadriel's Dismissal");

  alice.cast(dismissal, { targets: [bears], kicked: false });
  game.resolve();
  expect([splitter.phasedOut, pacifism.phasedOut], "Bonesplitter and Bob's Pacifism phase out with the Bears").toEqual([
    true,
    true,
  ]);
  game.advanceTo("upkeep", bob);
  expect(pacifism.phasedOut, "Pacifism doesn't come back in Bob's turn").toBe(true);
  game.advanceTo("upkeep", alice);
  expect([bears.phasedOut, splitter.phasedOut, pacifism.phasedOut], "All three are back in Alice's").toEqual([
    false,
    false,
    false,
  ]);
  expect([splitter.attachedTo, pacifism.attachedTo], "Both are still attached").toEqual([bears, bears]);
});
