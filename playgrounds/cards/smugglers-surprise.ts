import { expect, scenario } from "judgecall";

export const about = "Smuggler's Surprise";

export const whoIsProtected = scenario(({ game, alice }) => {
  game.supplyMana();
  const surprise = alice.put("hand", "Smuggler's Surprise");
  const wurm = alice.put("hand", "Craw Wurm");
  const bears = alice.put("hand", "Grizzly Bears");
  const colonnade = alice.put("battlefield", "Celestial Colonnade", { tapped: true });

  alice.cast(surprise, { modes: [1, 2] });
  game.resolve();
  alice.choose([wurm, bears]);
  expect(
    [wurm.has("hexproof"), wurm.has("indestructible")],
    "The Wurm that it puts in gains hexproof and indestructible",
  ).toEqual([true, true]);
  expect([bears.zone, bears.has("hexproof")], "The Bears that come with it are too small").toEqual([
    "battlefield",
    false,
  ]);
  const angel = alice.put("battlefield", "Serra Angel", { asEffect: true });
  alice.activate(colonnade, { ability: 1 });
  game.resolve();
  expect(
    [angel.has("hexproof"), colonnade.power, colonnade.has("hexproof")],
    "A later Angel, and a land that later becomes a 4/4, get nothing",
  ).toEqual([false, 4, false]);
});
