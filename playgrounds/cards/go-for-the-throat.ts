import { expect, scenario } from "judgecall";

export const about = "Go for the Throat";

export const becomesAnArtifact = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const coating = bob.put("battlefield", "Liquimetal Coating");
  const throat = alice.put("hand", "Go for the Throat");

  alice.cast(throat, { targets: [bears] });
  expect(game.stack[0]?.targets, "The Bears are a legal target at first").toEqual([bears]);
  bob.activate(coating, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, throat.zone], "They become an artifact in response, and survive the spell").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
