import { expect, scenario } from "judgecall";

export const about = "Meren of Clan Nel Toth";

export const anyExperience = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.poison = 1;
  alice.put("battlefield", "Meren of Clan Nel Toth");
  alice.put("battlefield", "Ezuri, Claw of Progress");
  const progress = alice.put("hand", "Steady Progress");

  const ogre = alice.put("battlefield", "Gray Ogre", { asEffect: true });
  game.resolveAll();
  ogre.destroy();
  game.resolveAll();
  alice.cast(progress);
  game.resolve();
  alice.choose([alice]);
  expect(
    [alice.counters("experience"), alice.poison],
    "Alice gets experience from Ezuri, from Meren, and by proliferating it along with her poison",
  ).toEqual([3, 2]);
  game.advanceTo("end");
  game.resolveAll();
  expect(ogre.zone, "All three count, so Meren returns the three-mana Ogre").toBe("battlefield");
});

export const diesWithOthers = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Meren of Clan Nel Toth");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolveAll();
  expect(alice.counters("experience"), "Alice gets a counter for each of the other two").toBe(2);
});

export const xIsZero = scenario(({ game, alice }) => {
  alice.put("battlefield", "Meren of Clan Nel Toth");
  alice.put("battlefield", "Glorious Anthem");
  const ballista = alice.put("graveyard", "Walking Ballista");

  game.advanceTo("end");
  game.resolve();
  expect(
    [game.question, ballista.zone],
    "With no experience, the Ballista returns to the battlefield, and Alice can't take it into her hand",
  ).toEqual([undefined, "battlefield"]);
});
