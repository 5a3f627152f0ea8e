import { expect, scenario } from "judgecall";

export const about = "Shriekmaw";

export const windowBeforeSacrifice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shriekmaw = alice.put("hand", "Shriekmaw");
  const unsummon = alice.put("hand", "Unsummon");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(shriekmaw, { using: "evoke" });
  game.resolve();
  game.chooseFreely();
  game.resolve();
  expect(
    [bears.zone, shriekmaw.zone, game.stack.length],
    "The Bears are destroyed while the evoke trigger still waits",
  ).toEqual(["graveyard", "battlefield", 1]);
  alice.cast(unsummon, { targets: [shriekmaw] });
  game.resolveAll();
  expect(shriekmaw.zone, "Alice casts Unsummon in between, and saves Shriekmaw").toBe("hand");
});
