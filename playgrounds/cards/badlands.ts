import { expect, scenario } from "judgecall";

export const about = "Badlands";

export const typesReplaced = scenario(({ alice, bob }) => {
  const badlands = alice.put("battlefield", "Badlands");
  expect(badlands.couldProduce(), "Badlands starts out making black or red").toEqual(["B", "R"]);

  bob.put("battlefield", "Spreading Seas", { attachedTo: badlands });
  expect(
    [badlands.is("Swamp"), badlands.is("Mountain"), badlands.couldProduce()],
    "Under Spreading Seas it is only an Island",
  ).toEqual([false, false, ["U"]]);
});

export const textChanged = scenario(({ game, alice }) => {
  game.supplyMana();
  const badlands = alice.put("battlefield", "Badlands");
  const hack = alice.put("hand", "Magical Hack");

  alice.cast(hack, { targets: [badlands] });
  game.resolve();
  alice.choose("Swamp");
  alice.choose("Island");
  expect(
    [badlands.is("Swamp"), badlands.is("Island"), badlands.is("Mountain")],
    "With Swamp changed to Island, it is an Island and still a Mountain",
  ).toEqual([false, true, true]);
});

export const everyZone = scenario(({ game, alice }) => {
  game.supplyMana();
  const badlands = alice.put("library", "Badlands");
  const dead = alice.put("graveyard", "Badlands");
  const delta = alice.put("battlefield", "Polluted Delta");
  expect([dead.is("Swamp"), dead.is("Mountain")], "In the graveyard it is a Swamp and a Mountain").toEqual([
    true,
    true,
  ]);
  expect([badlands.is("Swamp"), badlands.is("Mountain")], "So it is in the library").toEqual([true, true]);

  alice.activate(delta);
  game.resolve();
  alice.choose(badlands);
  expect(badlands.zone, "Polluted Delta finds it as a Swamp").toBe("battlefield");
});
