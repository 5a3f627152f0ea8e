import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Firebolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const firebolt = alice.put("library", "Firebolt");
  const scour = alice.put("hand", "Tome Scour");
  const cremate = bob.put("hand", "Cremate");

  alice.cast(scour, { targets: [alice] });
  game.resolve();
  expect([firebolt.zone, game.priority], "Firebolt is milled, and Alice has priority before Bob can act").toEqual([
    "graveyard",
    alice,
  ]);

  alice.cast(firebolt, { targets: [bob], using: "flashback" });
  expectIllegal(
    () => bob.cast(cremate, { targets: [firebolt] }),
    "601.2c",
    "By the time Bob can act, Firebolt has left the graveyard",
  );

  game.resolveAll();
  expect(bob.life, "Firebolt is flashed back though it was never cast before").toBe(18);
});
