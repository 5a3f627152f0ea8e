import { expect, scenario } from "judgecall";

export const about = "Apex Altisaur";

export const fightAfterFight = scenario(({ game, alice, bob }) => {
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");

  const altisaur = alice.put("battlefield", "Apex Altisaur", { asEffect: true });
  alice.choose(bears);
  game.resolveAll();
  alice.choose(giant);
  alice.choose(angel);
  expect(
    [bob.cards("battlefield"), altisaur.damage],
    "It fights and kills three creatures in a row, taking 9 damage",
  ).toEqual([[], 9]);
});

export const targetGone = scenario(({ game, alice, bob }) => {
  const altisaur = alice.put("battlefield", "Apex Altisaur");
  const giant = bob.put("battlefield", "Hill Giant");

  giant.dealDamage(altisaur, 1);
  alice.choose(giant);
  giant.sacrifice();
  game.resolve();
  expect([altisaur.damage, game.stack], "The Giant leaves in response, so the Altisaur takes no more damage").toEqual([
    1,
    [],
  ]);
});

export const altisaurGone = scenario(({ game, alice, bob }) => {
  const altisaur = alice.put("battlefield", "Apex Altisaur", { damage: 9 });
  const giant = bob.put("battlefield", "Hill Giant");

  giant.dealDamage(altisaur, 1);
  alice.choose(giant);
  game.resolve();
  expect(
    [altisaur.zone, giant.zone, giant.damage, game.stack],
    "The tenth damage killed it, so its ability resolves without any fight",
  ).toEqual(["graveyard", "battlefield", 0, []]);
});
