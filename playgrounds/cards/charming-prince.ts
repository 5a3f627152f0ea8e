import { expect, scenario } from "judgecall";

export const about = "Charming Prince";

export const newObject = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  const strength = alice.put("battlefield", "Holy Strength", { attachedTo: bears });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });

  alice.put("battlefield", "Charming Prince", { asEffect: true });
  alice.choose(2);
  game.resolve();
  expect([bears.zone, strength.zone], "The Bears are exiled, and their Aura goes to the graveyard").toEqual([
    "exile",
    "graveyard",
  ]);
  expect([splitter.zone, splitter.attachedTo], "Bonesplitter stays, unattached").toEqual(["battlefield", undefined]);
  game.advanceTo("end");
  game.resolve();
  expect(
    [bears.power, bears.tapped, bears.summoningSick],
    "They return as a new, untapped 2/2, with no counter",
  ).toEqual([2, false, true]);
});

export const stolenCreature = scenario(({ game, alice, bob }) => {
  const angel = alice.put("battlefield", "Serra Angel", { controller: bob });

  alice.put("battlefield", "Charming Prince", { asEffect: true });
  alice.choose(2);
  game.advanceTo("end");
  game.resolve();
  expect([angel.zone, angel.controller], "Alice's Angel, which Bob controlled, returns to her").toEqual([
    "battlefield",
    alice,
  ]);
});
