import { expect, scenario } from "judgecall";

export const about = "The Key to the Vault";

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "The Key to the Vault", { attachedTo: bears });
  const quake = alice.put("library", "Earthquake");

  alice.attack(bears);
  game.advanceTo("combat damage");
  game.resolve();
  alice.choose(quake);
  alice.choose(true);
  expect(
    [game.question, quake.zone, quake.manaValue],
    "Alice casts Earthquake with no choice of X, at mana value 1",
  ).toEqual([undefined, "stack", 1]);
});
