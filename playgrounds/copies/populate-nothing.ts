import { expect, scenario } from "judgecall";

export const about = "Rootborn Defenses";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant", { token: true });
  const rootbornDefenses = alice.put("hand", "Rootborn Defenses");

  alice.cast(rootbornDefenses);
  game.resolveAll();
  expect(alice.cards("battlefield"), "With no creature token of her own, Alice populates nothing").toEqual([
    "Grizzly Bears",
  ]);
  expect(bears.has("indestructible"), "The Bears still gain indestructible").toBe(true);
});
