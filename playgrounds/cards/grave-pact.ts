import { expect, scenario } from "judgecall";

export const about = "Grave Pact";

export const dyingTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grave Pact");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Savannah Lions");
  bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Serra Angel");

  alice.cast(alice.put("hand", "Pyroclasm"));
  game.resolve();
  game.chooseFreely();
  expect(game.stack, "Two of Alice's creatures die together, and the Pact triggers twice").toHaveLength(2);
  game.resolveAll();
  game.chooseFreely();
  expect(bob.cards("battlefield"), "Bob sacrifices both of his").toEqual([]);
});

export const chainReaction = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Grave Pact");
  bob.put("battlefield", "Grave Pact");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");

  bears.destroy();
  game.resolve();
  bob.choose(giant);
  expect([giant.zone, game.stack[0]?.controller], "Alice's Pact takes Bob's Giant, which triggers his Pact").toEqual([
    "graveyard",
    bob,
  ]);
  game.resolveAll();
  expect([lions.zone, angel.zone], "That takes her Lions, which in turn costs him the Angel").toEqual([
    "graveyard",
    "graveyard",
  ]);
});

export const twoPacts = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Grave Pact");
  alice.put("battlefield", "Grave Pact");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");

  bears.destroy();
  game.chooseFreely();
  game.resolve();
  bob.choose(giant);
  expect([giant.zone, angel.zone], "The first trigger takes one of Bob's creatures").toEqual([
    "graveyard",
    "battlefield",
  ]);
  game.resolve();
  expect(angel.zone, "The second takes another").toBe("graveyard");
});

export const twoHeadedGiant = scenario(
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Grave Pact");
    const bears = alice.put("battlefield", "Grizzly Bears");
    const lions = bob.put("battlefield", "Savannah Lions");
    const giant = carol.put("battlefield", "Hill Giant");

    bears.destroy();
    game.resolve();
    expect([lions.zone, giant.zone], "Alice's teammate Bob sacrifices a creature, just as Carol does").toEqual([
      "graveyard",
      "graveyard",
    ]);
    expect(game.stack, "The death of Bob's Lions doesn't trigger her Pact").toHaveLength(0);
  },
  { format: "two-headed giant" },
);

export const hexproofPlayer = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Grave Pact");
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Leyline of Sanctity");
  const giant = bob.put("battlefield", "Hill Giant");

  bears.destroy();
  game.resolveAll();
  expect(giant.zone, "Bob sacrifices his Giant despite Leyline of Sanctity").toBe("graveyard");
});

export const turnOrder = scenario(({ game, alice, bob, carol }) => {
  game.startAt("precombat main", carol);
  alice.put("battlefield", "Grave Pact");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Serra Angel");
  const lions = carol.put("battlefield", "Savannah Lions");
  carol.put("battlefield", "Ornithopter");

  bears.destroy();
  game.resolve();
  expect(game.question?.player, "It is Carol's turn, so she chooses first").toBe(carol);
  carol.choose(lions);
  expect([game.question?.player, lions.zone], "Her Lions are still there while Bob chooses").toEqual([
    bob,
    "battlefield",
  ]);
  bob.choose(giant);
  expect([lions.zone, giant.zone], "Then both creatures are sacrificed").toEqual(["graveyard", "graveyard"]);
});
