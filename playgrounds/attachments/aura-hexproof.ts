import { expect, scenario } from "judgecall";

export const about = "Lightning Greaves";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const greaves = alice.put("battlefield", "Lightning Greaves");
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: bears });

  alice.activate(greaves, { targets: [bears] });
  game.resolveAll();
  expect([bears.has("shroud"), pacifism.attachedTo], "The Bears have shroud, and Pacifism stays on").toEqual([
    true,
    bears,
  ]);
});
