import { expect, scenario } from "judgecall";

export const about = "Goreclaw, Terror of Qal Sisma";

export const lockedIn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const goreclaw = alice.put("battlefield", "Goreclaw, Terror of Qal Sisma");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(goreclaw);
  game.resolveAll();
  expect([goreclaw.power, bears.power], "Goreclaw gets the bonus, and the small Bears don't").toEqual([5, 2]);
  const wurm = alice.put("battlefield", "Craw Wurm", { asEffect: true });
  expect([wurm.power, wurm.has("trample")], "A Wurm that comes later gets nothing").toEqual([6, false]);
  bob.cast(bob.put("hand", "Hydrosurge"), { targets: [goreclaw] });
  game.resolveAll();
  expect(
    [goreclaw.power, goreclaw.toughness, goreclaw.has("trample")],
    "With -5/-0, Goreclaw keeps +1/+1 and trample",
  ).toEqual([0, 4, true]);
});

export const orderTheTriggers = scenario(({ game, alice }) => {
  const goreclaw = alice.put("battlefield", "Goreclaw, Terror of Qal Sisma");
  const ogre = alice.put("battlefield", "Brawl-Bash Ogre");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(goreclaw, ogre);
  alice.choose([ogre, goreclaw]);
  game.resolveAll();
  game.chooseFreely(true, bears);
  expect([ogre.power, ogre.has("trample")], "The Ogre grows to 5 first, so Goreclaw makes it 6 with trample").toEqual([
    6,
    true,
  ]);
});

export const powerOnTheStack = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Goreclaw, Terror of Qal Sisma");
  alice.put("battlefield", "Glorious Anthem");
  const hydra = alice.put("hand", "Hungering Hydra");
  const giant = alice.put("hand", "Hill Giant");
  const wurm = alice.put("hand", "Craw Wurm");

  alice.cast(hydra, { x: 4 });
  expect(hydra.manaSpent, "A Hydra that will have four counters costs the full five").toBe(5);
  game.resolveAll();
  alice.cast(giant);
  expect(giant.manaSpent, "A Giant that the Anthem will make 4/4 costs the full four").toBe(4);
  game.resolveAll();
  alice.cast(wurm);
  expect(wurm.manaSpent, "The 6/4 Wurm does cost two less").toBe(4);
});
