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
