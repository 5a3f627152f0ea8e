import { expect, scenario } from "judgecall";

export const about = "Revel in Riches";

export const destroyedTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Revel in Riches");
  bob.put("battlefield", "Grizzly Bears");
  const vengeance = alice.put("hand", "Akroma's Vengeance");

  alice.cast(vengeance);
  game.resolveAll();
  expect(
    alice.cards("battlefield"),
    "The Revel and Bob's Bears are destroyed together, and Alice gets a Treasure",
  ).toEqual(["Treasure Token"]);
});

export const checkedOnResolution = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Revel in Riches");
  alice.createToken("Treasure", 10);

  game.advanceTo("upkeep", alice);
  expect(game.stack, "With ten Treasures, the Revel triggers").toHaveLength(1);
  alice.card("Treasure").destroy();
  game.resolve();
  expect(game.over, "With only nine as it resolves, Alice doesn't win").toBe(false);
});

export const tooLateInUpkeep = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  game.supplyMana();
  alice.put("battlefield", "Revel in Riches");
  alice.createToken("Treasure", 9);
  const bears = bob.put("battlefield", "Grizzly Bears");
  const shock = alice.put("hand", "Shock");

  game.advanceTo("upkeep", alice);
  expect(
    game.stack,
    "Alice's first chance to act is her upkeep, and with nine Treasures nothing has triggered",
  ).toHaveLength(0);
  alice.cast(shock, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("draw");
  expect(
    [alice.cards("battlefield").filter((name) => name === "Treasure Token").length, game.over],
    "She gets a tenth in that upkeep, but doesn't win",
  ).toEqual([10, false]);
});
