import { expect, scenario } from "judgecall";

export const about = "Key to the City";

export const tooLateAfterBlocks = scenario(({ game, alice, bob }) => {
  const key = alice.put("battlefield", "Key to the City");
  alice.put("hand", "Forest");
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(giant);
  bob.block([bears, giant]);
  alice.activate(key, { targets: [giant] });
  game.advanceTo("end of combat");
  expect([bears.zone, bob.life], "The Giant stays blocked: it kills the Bears and deals Bob no damage").toEqual([
    "graveyard",
    20,
  ]);
});

export const orderedWithUpkeepTriggers = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const key = alice.put("battlefield", "Key to the City", { tapped: true });
  const arena = alice.put("battlefield", "Phyrexian Arena");

  game.advanceTo("upkeep", alice);
  expect(
    [game.step, game.isLegal(() => alice.choose([arena, key]))],
    "Both abilities wait for the upkeep, where Alice could have the Arena's resolve first",
  ).toEqual(["upkeep", true]);
  alice.choose([key, arena]);
  expect(
    game.stack.map((item) => item.source),
    "She puts the Key's on top, although it triggered first",
  ).toEqual([key, arena]);
});

export const noTarget = scenario(({ alice }) => {
  const key = alice.put("battlefield", "Key to the City");
  const forest = alice.put("hand", "Forest");

  alice.activate(key, { targets: [] });
  expect([key.tapped, forest.zone], "With no creature around, Alice still taps the Key and discards").toEqual([
    true,
    "graveyard",
  ]);
});

export const payOnce = scenario(({ game, alice }) => {
  const key = alice.put("battlefield", "Key to the City", { tapped: true });
  alice.addMana("{C}{C}{C}{C}");

  key.untap();
  game.resolve();
  alice.choose(true);
  expect(
    [alice.cards("hand").length, alice.manaPool, game.question],
    "Alice pays two for one card, and can't spend her other two on a second",
  ).toEqual([1, "{C}{C}", undefined]);
});
