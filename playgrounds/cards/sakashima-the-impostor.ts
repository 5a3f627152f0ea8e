import { expect, scenario } from "judgecall";

export const about = "Sakashima the Impostor";

export const copyingNothing = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sakashima = alice.put("hand", "Sakashima the Impostor");

  alice.cast(sakashima);
  game.resolve();
  game.chooseFreely(true, sakashima);
  expect(
    [sakashima.power, sakashima.toughness, sakashima.is("Rogue"), alice.canActivate(sakashima)],
    "On an empty board it can't copy itself, and is a 3/1 Rogue with nothing to activate",
  ).toEqual([3, 1, true, false]);

  const bears = bob.put("battlefield", "Grizzly Bears");
  sakashima.moveTo("hand");
  alice.cast(sakashima);
  game.resolve();
  alice.choose(false);
  expect(
    [sakashima.power, sakashima.is("Human"), alice.canActivate(sakashima)],
    "It is the same when Alice declines to copy the Bears",
  ).toEqual([3, true, false]);

  sakashima.moveTo("hand");
  alice.cast(sakashima);
  game.resolve();
  alice.choose(bears);
  expect(alice.canActivate(sakashima), "As a copy of them, it has the ability").toBe(true);
});

export const mustStillBeThere = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const sakashima = alice.put("battlefield", "Sakashima the Impostor", { asEffect: true });
  alice.choose(bears);

  alice.activate(sakashima);
  game.advanceTo("end");
  sakashima.destroy();
  game.resolveAll();
  expect(sakashima.zone, "Destroyed with the end step trigger waiting, it stays in the graveyard").toBe("graveyard");
});
