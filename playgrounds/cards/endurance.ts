import { expect, scenario } from "judgecall";

export const about = "Endurance";

export const windowBeforeSacrifice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const endurance = alice.put("hand", "Endurance");
  alice.put("hand", "Grizzly Bears");
  const unsummon = alice.put("hand", "Unsummon");
  const shock = bob.put("graveyard", "Shock");

  alice.cast(endurance, { using: "evoke" });
  game.resolve();
  game.chooseFreely(bob);
  game.resolve();
  expect(
    [shock.zone, endurance.zone, game.stack.length],
    "Bob's graveyard goes under his library while the evoke trigger still waits",
  ).toEqual(["library", "battlefield", 1]);
  alice.cast(unsummon, { targets: [endurance] });
  game.resolveAll();
  expect(endurance.zone, "Alice casts Unsummon in between, and saves Endurance").toBe("hand");
});
