import { expect, scenario } from "judgecall";

export const about = "Unsummon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const strength = alice.put("battlefield", "Holy Strength", { attachedTo: bears });
  const unsummon = bob.put("hand", "Unsummon");

  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, strength.zone], "The Bears go to Alice's hand, and the Aura to her graveyard").toEqual([
    "hand",
    "graveyard",
  ]);
});
