import { expect, scenario } from "judgecall";

export const about = "Rootborn Defenses";

export const tokenIncluded = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Grizzly Bears", { token: true });
  const defenses = alice.put("hand", "Rootborn Defenses");

  alice.cast(defenses);
  game.resolve();
  expect(
    alice.card("Grizzly Bears", "battlefield", 1).has("indestructible"),
    "The token made by populating has indestructible",
  ).toBe(true);
  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  expect(giant.has("indestructible"), "A Giant that arrives later doesn't").toBe(false);
});
