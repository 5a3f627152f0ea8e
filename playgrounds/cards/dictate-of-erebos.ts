import { expect, scenario } from "judgecall";

export const about = "Dictate of Erebos";

export const oncePerCreature = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Dictate of Erebos");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Savannah Lions");

  alice.cast(alice.put("hand", "Pyroclasm"));
  game.resolve();
  expect(game.stack, "Two creatures die together, and the Dictate triggers twice").toHaveLength(2);
});

export const chainReaction = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Dictate of Erebos");
  bob.put("battlefield", "Dictate of Erebos");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");

  bears.destroy();
  game.resolve();
  bob.choose(giant);
  expect(game.stack[0]?.controller, "Bob's sacrifice triggers his own Dictate").toBe(bob);
  game.resolveAll();
  expect([lions.zone, angel.zone], "Alice loses her Lions, which costs Bob his Angel").toEqual([
    "graveyard",
    "graveyard",
  ]);
});

export const twoDictates = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Dictate of Erebos");
  alice.put("battlefield", "Dictate of Erebos");
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Serra Angel");

  bears.destroy();
  game.chooseFreely();
  game.resolve();
  game.chooseFreely();
  expect(bob.cards("battlefield"), "The first trigger takes one of Bob's creatures").toHaveLength(1);
  game.resolve();
  expect(bob.cards("battlefield"), "The second takes the other").toHaveLength(0);
});

export const hexproof = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Dictate of Erebos");
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Leyline of Sanctity");
  const giant = bob.put("battlefield", "Hill Giant");

  bears.destroy();
  game.resolveAll();
  expect(giant.zone, "Bob has hexproof, and still sacrifices his Giant").toBe("graveyard");
});

export const turnOrder = scenario(({ game, alice, bob, carol }) => {
  game.startAt("precombat main", carol);
  alice.put("battlefield", "Dictate of Erebos");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const lions = carol.put("battlefield", "Savannah Lions");
  bob.put("battlefield", "Serra Angel");
  carol.put("battlefield", "Serra Angel");

  bears.destroy();
  game.resolve();
  expect(game.question?.player, "It is Carol's turn, so she chooses first").toBe(carol);
  carol.choose(lions);
  expect([game.question?.player, lions.zone], "Bob chooses next, with her Lions still there").toEqual([
    bob,
    "battlefield",
  ]);
  bob.choose(giant);
  expect([lions.zone, giant.zone], "Then both are sacrificed").toEqual(["graveyard", "graveyard"]);
});
