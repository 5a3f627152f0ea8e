import { expect, scenario } from "judgecall";

export const about = "Tomb of the Spirit Dragon";

export const countedOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  const tomb = alice.put("battlefield", "Tomb of the Spirit Dragon");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Exalted Angel", { faceDown: true });

  alice.activate(tomb, { ability: 1 });
  alice.put("battlefield", "Ornithopter");
  game.resolve();
  expect(alice.life, "Alice gains 2, for a morph and an Ornithopter that arrived in response").toBe(22);
});
