import { expect, scenario } from "judgecall";

export const about = "Sunbird Standard // Sunbird Effigy";

export const mixedMaterials = scenario(({ game, alice }) => {
  game.supplyMana();
  const standard = alice.put("battlefield", "Sunbird Standard");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = alice.put("graveyard", "Shock");

  alice.activate(standard, { ability: 1 });
  alice.choose(bears);
  alice.choose([shock]);
  game.resolve();
  expect(
    [bears.zone, shock.zone, standard.power],
    "Alice crafts with the Bears in play and a Shock in her graveyard, for a 2/2 Effigy",
  ).toEqual(["exile", "exile", 2]);
});

export const usedToCraft = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const standard = alice.put("battlefield", "Sunbird Standard");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = alice.put("graveyard", "Shock");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.activate(standard, { ability: 1 });
  alice.choose(bears);
  alice.choose([shock]);
  game.resolve();
  standard.controller = bob;
  expect(standard.power, "Under Bob's control, the Effigy still counts its green and red materials").toBe(2);
  alice.cast(alice.put("hand", "Cytoshape"), { targets: [standard] });
  game.resolve();
  alice.choose(giant);
  game.advanceTo("upkeep", bob);
  expect([standard.name, standard.power], "It still does after a turn as a copy of something else").toEqual([
    "Sunbird Effigy",
    2,
  ]);
  alice.cast(alice.put("hand", "Pull from Eternity"), { targets: [shock] });
  game.resolve();
  expect(standard.power, "Shock stops counting when it leaves exile").toBe(1);
});

export const tokensAsMaterials = scenario(({ game, alice }) => {
  game.supplyMana();
  const standard = alice.put("battlefield", "Sunbird Standard");
  const token = alice.put("battlefield", "Grizzly Bears", { token: true });
  const shock = alice.put("graveyard", "Shock");

  alice.activate(standard, { ability: 1 });
  alice.choose(token);
  alice.choose([shock]);
  game.resolve();
  expect(
    [token.exists, standard.power],
    "The green token is exiled and gone, so the Effigy counts only Shock's red",
  ).toEqual([false, 1]);
});
