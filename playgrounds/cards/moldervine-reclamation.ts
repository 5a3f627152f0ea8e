import { expect, scenario } from "judgecall";

export const about = "Moldervine Reclamation";

export const leavesTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const reclamation = alice.put("battlefield", "Moldervine Reclamation");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Akroma's Vengeance"));
  game.resolveAll();
  expect(
    [reclamation.zone, alice.life, alice.cards("hand").length],
    "Destroyed with two creatures, it still gives 2 life and two cards",
  ).toEqual(["graveyard", 22, 2]);
});

export const tooLateToSave = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.life = 3;
  alice.put("battlefield", "Moldervine Reclamation");
  const lions = alice.put("battlefield", "Savannah Lions");
  alice.put("battlefield", "Grizzly Bears");

  lions.destroy();
  game.resolveAll();
  expect(alice.life, "A creature's death normally gains Alice 1 life").toBe(4);
  alice.cast(alice.put("hand", "Earthquake"), { x: 4 });
  game.resolveAll();
  expect([alice.lost, alice.life], "Earthquake kills the Bears as it takes her to 0, and she loses at once").toEqual([
    true,
    0,
  ]);
});
