import { expect, scenario } from "judgecall";

export const about = "Witness Protection";

export const bonusesStillApply = scenario(({ game, alice }) => {
  game.supplyMana();
  const angel = alice.put("battlefield", "Serra Angel", { counters: { "+1/+1": 1 } });
  const growth = alice.put("hand", "Giant Growth");
  const image = alice.put("hand", "Twisted Image");
  const protection = alice.put("hand", "Witness Protection");

  alice.cast(growth, { targets: [angel] });
  alice.cast(image, { targets: [angel] });
  game.resolveAll();
  alice.cast(protection, { targets: [angel] });
  game.resolve();
  expect([angel.power, angel.toughness], "The 1/1 keeps its counter and its earlier Giant Growth, and is 5/5").toEqual([
    5, 5,
  ]);
  alice.put("battlefield", "Bonesplitter", { attachedTo: angel });
  expect(
    [angel.power, angel.toughness],
    "A later Bonesplitter applies too, and the earlier switch makes that 5/7",
  ).toEqual([5, 7]);
});

export const notACardName = scenario(({ game, alice, bob }) => {
  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Witness Protection", { attachedTo: bears });

  expect(bears.name, "The Bears are named Legitimate Businessperson").toBe("Legitimate Businessperson");
  alice.put("battlefield", "Pithing Needle", { asEffect: true });
  expect(
    [game.isLegal(() => alice.choose("Legitimate Businessperson")), game.isLegal(() => alice.choose("Grizzly Bears"))],
    "Alice can't pick that name for Pithing Needle, though she can pick a real card's",
  ).toEqual([false, true]);
  alice.choose("Grizzly Bears");
});

export const otherSubtypes = scenario(({ alice, bob }) => {
  const shintai = bob.put("battlefield", "Go-Shintai of Boundless Vigor");
  const blades = bob.put("battlefield", "Lizard Blades");
  alice.put("battlefield", "Witness Protection", { attachedTo: shintai });
  alice.put("battlefield", "Witness Protection", { attachedTo: blades });

  expect(
    [shintai.is("Shrine"), blades.is("Equipment")],
    "The Go-Shintai is no Shrine, and Lizard Blades no Equipment",
  ).toEqual([false, false]);
});

export const latestSizeWins = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Gigantiform", { attachedTo: bears });
  const protection = alice.put("hand", "Witness Protection");

  alice.cast(protection, { targets: [bears] });
  game.resolve();
  expect([bears.power, bears.toughness], "Bears that Gigantiform made 8/8 become 1/1").toEqual([1, 1]);
  bob.put("battlefield", "Gigantiform", { attachedTo: bears });
  expect([bears.power, bears.toughness], "A later Gigantiform makes them 8/8 again").toEqual([8, 8]);
});
