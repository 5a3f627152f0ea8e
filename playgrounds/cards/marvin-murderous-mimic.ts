import { expect, scenario } from "judgecall";

export const about = "Marvin, Murderous Mimic";

export const meansMarvin = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const marvin = alice.put("battlefield", "Marvin, Murderous Mimic");
  const drowner = alice.put("battlefield", "Floodpits Drowner");
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { stun: 1 } });

  alice.activate(marvin, { targets: [bears] });
  game.resolveAll();
  expect(
    [marvin.zone, bears.zone, drowner.zone],
    "Marvin and the Bears are shuffled away, and the Drowner stays",
  ).toEqual(["library", "library", "battlefield"]);
});

export const activatedOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  const marvin = alice.put("battlefield", "Marvin, Murderous Mimic");
  alice.put("battlefield", "Abzan Battle Priest");
  alice.put("battlefield", "Serra Angel");
  alice.put("battlefield", "Soul Warden");

  alice.activate(marvin);
  game.resolveAll();
  expect(marvin.counters("+1/+1"), "Marvin uses the Priest's outlast").toBe(1);
  expect(marvin.has("flying"), "It doesn't have the Angel's flying").toBe(false);
  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(game.stack, "It doesn't have the Warden's trigger").toHaveLength(1);
});

export const lenderLeaves = scenario(({ game, alice, bob }) => {
  const marvin = alice.put("battlefield", "Marvin, Murderous Mimic");
  const sorcerer = alice.put("battlefield", "Prodigal Sorcerer");

  alice.activate(marvin, { targets: [bob] });
  sorcerer.destroy();
  game.resolveAll();
  expect(bob.life, "The Sorcerer dies in response, and Marvin still deals its damage").toBe(19);
});
