import { expect, scenario } from "judgecall";

export const about = "Song of the Dryads";

export const fallsOff = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const splitter = bob.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const strength = bob.put("battlefield", "Holy Strength", { attachedTo: bears });

  alice.cast(alice.put("hand", "Song of the Dryads"), { targets: [splitter] });
  game.resolve();
  expect([splitter.zone, splitter.attachedTo], "Bonesplitter stays on the battlefield, unattached").toEqual([
    "battlefield",
    undefined,
  ]);
  alice.cast(alice.put("hand", "Song of the Dryads"), { targets: [strength] });
  game.resolve();
  expect([strength.zone, strength.attachedTo], "So does Holy Strength").toEqual(["battlefield", undefined]);
});

export const whatItKeeps = scenario(({ game, alice }) => {
  game.supplyMana();
  const thalia = alice.put("battlefield", "Thalia, Guardian of Thraben");
  const jump = alice.put("hand", "Jump");
  const song = alice.put("hand", "Song of the Dryads");

  alice.cast(jump, { targets: [thalia] });
  game.resolve();
  alice.cast(song, { targets: [thalia] });
  game.resolve();
  expect(
    [thalia.is("creature"), thalia.is("Human"), thalia.colors],
    "Thalia is no longer a creature, a Human or white",
  ).toEqual([false, false, []]);
  expect([thalia.name, thalia.is("legendary")], "She keeps her name, and is still legendary").toEqual([
    "Thalia, Guardian of Thraben",
    true,
  ]);
  expect([thalia.couldProduce(), thalia.has("first strike")], "She taps for green, and has lost first strike").toEqual([
    ["G"],
    false,
  ]);
  expect(thalia.has("flying"), "She still has the flying that Jump gave her").toBe(true);
});
