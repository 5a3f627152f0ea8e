import { expect, scenario } from "judgecall";

export const about = "Liliana, Death's Majesty";

export const zombiesWithOtherTypes = scenario(({ game, alice, bob }) => {
  const liliana = alice.put("battlefield", "Liliana, Death's Majesty", { counters: { loyalty: 7 } });
  const knight = bob.put("battlefield", "Corpse Knight");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.activate(liliana, { ability: 2 });
  game.resolveAll();
  expect([knight.zone, bears.zone], "The Zombie Knight lives, and the Bears die").toEqual(["battlefield", "graveyard"]);
});
