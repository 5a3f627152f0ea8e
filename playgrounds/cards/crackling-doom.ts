import { expect, scenario } from "judgecall";

export const about = "Crackling Doom";

export const noTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Leyline of Sanctity");
  const knight = bob.put("battlefield", "White Knight");

  alice.cast(alice.put("hand", "Crackling Doom"));
  game.resolveAll();
  expect(
    [bob.life, knight.zone],
    "Bob has hexproof and his Knight has protection from black, but he takes 2 and sacrifices it",
  ).toEqual([18, "graveyard"]);
});

export const turnOrder = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  game.startAt("precombat main", carol);
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Walking Corpse");
  const lions = carol.put("battlefield", "Savannah Lions");
  const ogre = carol.put("battlefield", "Gray Ogre");
  carol.put("battlefield", "Ornithopter");

  alice.cast(alice.put("hand", "Crackling Doom"));
  game.resolve();
  expect(
    [game.question?.player, game.question?.options],
    "It is Carol's turn, so she chooses first, between her two strongest",
  ).toEqual([carol, [lions, ogre]]);
  carol.choose(lions);
  expect([game.question?.player, lions.zone], "The Lions are still there while Bob chooses").toEqual([
    bob,
    "battlefield",
  ]);
  bob.choose(bears);
  expect([lions.zone, bears.zone], "Then both are sacrificed").toEqual(["graveyard", "graveyard"]);
});

export const damageStopped = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = carol.put("battlefield", "Serra Angel");
  carol.put("battlefield", "Pariah", { attachedTo: carol.put("battlefield", "Wall of Stone") });

  alice.cast(alice.put("hand", "Crackling Doom"));
  bob.cast(bob.put("hand", "Safe Passage"));
  game.resolveAll();
  expect([bob.life, giant.zone], "Bob prevents the damage, and still sacrifices his Giant").toEqual([20, "graveyard"]);
  expect([carol.life, angel.zone], "Carol redirects it to her Wall, and still sacrifices her Angel").toEqual([
    20,
    "graveyard",
  ]);
});
