import { expect, scenario } from "judgecall";

export const about = "The Eternal Wanderer";

export const newObject = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wanderer = alice.put("battlefield", "The Eternal Wanderer");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: bears });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolveAll();

  alice.activate(wanderer, { ability: 0, targets: [bears] });
  game.advanceTo("end");
  game.resolveAll();
  expect([bears.zone, bears.power], "The Bears return as a plain 2/2, without their counter or Giant Growth").toEqual([
    "battlefield",
    2,
  ]);
  expect(pacifism.zone, "Pacifism is in Bob's graveyard").toBe("graveyard");
  expect([splitter.zone, splitter.attachedTo], "Bonesplitter stays, unattached").toEqual(["battlefield", undefined]);
});

export const wandererLeaves = scenario(({ game, alice, bob }) => {
  const wanderer = alice.put("battlefield", "The Eternal Wanderer");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.activate(wanderer, { ability: 0, targets: [giant] });
  game.resolveAll();
  wanderer.destroy();
  game.advanceTo("end", bob);
  expect(giant.zone, "The Giant is still exiled as Bob's end step begins").toBe("exile");
  game.resolveAll();
  expect(giant.zone, "It returns then, with the Wanderer dead").toBe("battlefield");
});

export const notTargeted = scenario(({ game, alice, bob, carol }) => {
  const wanderer = alice.put("battlefield", "The Eternal Wanderer");
  const scout = bob.put("battlefield", "Gladecover Scout");
  const familiar = carol.put("battlefield", "Armguard Familiar");
  bob.put("battlefield", "Serra Angel");
  carol.put("battlefield", "Serra Angel");

  alice.activate(wanderer, { ability: 2 });
  game.resolve();
  alice.choose(scout);
  alice.choose(familiar);
  expect(bob.cards("battlefield"), "Alice can pick Bob's hexproof Scout").toEqual(["Gladecover Scout"]);
  expect([carol.cards("battlefield"), game.stack.length], "Picking Carol's Familiar doesn't trigger its ward").toEqual([
    ["Armguard Familiar"],
    0,
  ]);
});

export const missesTheEndStep = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wanderer = alice.put("battlefield", "The Eternal Wanderer");
  const ball = alice.put("battlefield", "Ball Lightning");

  alice.activate(wanderer, { ability: 0, targets: [ball] });
  game.advanceTo("upkeep", bob);
  expect(ball.zone, "Ball Lightning returns in the end step, too late to be sacrificed").toBe("battlefield");
  game.advanceTo("end", bob);
  expect(game.stack, "It triggers in the next turn's end step").toHaveLength(1);
});

export const noPlaneswalkerType = scenario(({ game, alice }) => {
  const wanderer = alice.put("battlefield", "The Eternal Wanderer");

  expect(
    [wanderer.is("planeswalker"), wanderer.is("Wanderer"), wanderer.is("Eternal")],
    "She is a planeswalker, but Wanderer and Eternal aren't types of hers",
  ).toEqual([true, false, false]);
  alice.activate(wanderer, { ability: 1 });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Her loyalty abilities work all the same").toContain("Samurai Token");
});
