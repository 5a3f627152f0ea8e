import { expect, scenario } from "judgecall";

export const about = "City of Traitors";

export const onlyOtherLandPlays = scenario(({ game, alice }) => {
  const city = alice.put("hand", "City of Traitors");
  const forest = alice.put("hand", "Forest");

  alice.play(city);
  expect(game.stack, "Playing the City doesn't trigger it").toHaveLength(0);
  alice.put("battlefield", "Island", { asEffect: true });
  expect(game.stack, "Nor does an Island that an effect puts in").toHaveLength(0);

  game.advanceTo("precombat main", alice);
  alice.play(forest);
  game.resolveAll();
  expect(city.zone, "Playing a Forest next turn does").toBe("graveyard");
});
