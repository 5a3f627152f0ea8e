import { expect, scenario } from "judgecall";

export const about = "Grasp of Fate";

export const attachmentsAndCounters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const strength = bob.put("battlefield", "Holy Strength", { attachedTo: bears });
  const splitter = bob.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const grasp = alice.put("hand", "Grasp of Fate");

  alice.cast(grasp);
  game.resolveAll();
  alice.choose(bears);
  expect([bears.zone, strength.zone], "The Bears are exiled, and their Aura goes to the graveyard").toEqual([
    "exile",
    "graveyard",
  ]);
  expect([splitter.zone, splitter.attachedTo], "Bonesplitter stays, unattached").toEqual(["battlefield", undefined]);
  grasp.destroy();
  expect([bears.zone, bears.counters("+1/+1")], "When they return, they have no counters").toEqual(["battlefield", 0]);
});

export const destroyedInResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tusk = bob.put("battlefield", "Thragtusk");
  const grasp = alice.put("hand", "Grasp of Fate");

  alice.cast(grasp);
  game.resolve();
  alice.choose(tusk);
  grasp.destroy();
  game.resolveAll();
  expect(
    [bob.cards("battlefield"), bob.life],
    "Thragtusk never leaves, so it makes no Beast and gains no life",
  ).toEqual([["Thragtusk"], 20]);
});

export const tokensAreGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const token = bob.put("battlefield", "Grizzly Bears", { token: true });
  const grasp = alice.put("hand", "Grasp of Fate");

  alice.cast(grasp);
  game.resolveAll();
  alice.choose(token);
  expect(token.exists, "The exiled token ceases to exist").toBe(false);
  grasp.destroy();
  expect(bob.cards("battlefield"), "Nothing returns when the Grasp is destroyed").toEqual([]);
});

export const ownerLeaves = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = carol.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Grasp of Fate"));
  game.resolveAll();
  game.chooseFreely(bears, giant);
  expect([bears.zone, giant.zone], "Alice exiles a creature of each opponent").toEqual(["exile", "exile"]);
  alice.concede();
  expect([bears.zone, giant.zone, game.stack], "When she leaves, both return without using the stack").toEqual([
    "battlefield",
    "battlefield",
    [],
  ]);
});

export const returnsAtOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const anthem = bob.put("battlefield", "Glorious Anthem");
  const grasp = alice.put("hand", "Grasp of Fate");

  alice.cast(grasp);
  game.resolveAll();
  alice.choose(anthem);
  bob.put("battlefield", "Spidersilk Armor");
  const bears = bob.put("battlefield", "Grizzly Bears", { damage: 2 });
  expect(anthem.zone, "The Anthem is exiled, and only Spidersilk Armor keeps the damaged Bears alive").toBe("exile");
  bob.cast(bob.put("hand", "Back to Nature"));
  game.resolve();
  expect(
    [anthem.zone, bears.zone],
    "The Armor and the Grasp are destroyed together, and the Anthem is back in time to save them",
  ).toEqual(["battlefield", "battlefield"]);
});
