import { expect, scenario } from "judgecall";

export const about = "Smuggler's Copter";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const copter = alice.put("battlefield", "Smuggler's Copter");
  alice.put("battlefield", "Grizzly Bears");
  const pacifism = alice.put("hand", "Pacifism");

  alice.activate(copter);
  game.resolveAll();
  alice.cast(pacifism, { targets: [copter] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(pacifism.zone, "Once the Copter stops being a creature, Pacifism is put into the graveyard").toBe("graveyard");
});
