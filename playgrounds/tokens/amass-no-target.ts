import { expect, scenario } from "judgecall";

export const about = "Surrounded by Orcs";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const orcs = alice.put("hand", "Surrounded by Orcs");
  const light = bob.put("hand", "Gilded Light");

  alice.cast(orcs, { targets: [bob] });
  bob.cast(light);
  game.resolveAll();
  expect([orcs.zone, alice.cards("battlefield")], "Bob gains shroud in response, and Alice gets no Army").toEqual([
    "graveyard",
    [],
  ]);
});
