import { expect, scenario } from "judgecall";

export const about = "Thassa, Deep-Dwelling";

export const keepsControl = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    alice.put("battlefield", "Thassa, Deep-Dwelling");
    const bears = bob.put("battlefield", "Grizzly Bears");

    alice.cast(alice.put("hand", "Act of Treason"), { targets: [bears] });
    game.advanceTo("end");
    expect(bears.controller, "Alice still controls Bob's Bears in her end step").toBe(alice);
    alice.choose(bears);
    game.advanceTo("upkeep", carol);
    expect(bears.controller, "Thassa blinks them, and two turns later they are still hers").toBe(alice);
    bob.concede();
    expect(alice.cards("battlefield"), "They leave the game when Bob does").toEqual(["Thassa, Deep-Dwelling"]);
  },
  { players: 3 },
);

export const youLeave = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    alice.put("battlefield", "Thassa, Deep-Dwelling");
    const bears = bob.put("battlefield", "Grizzly Bears");

    alice.cast(alice.put("hand", "Act of Treason"), { targets: [bears] });
    game.advanceTo("end");
    alice.choose(bears);
    game.resolveAll();
    alice.concede();
    expect(bears.zone, "When Alice leaves, the Bears are exiled and don't go back to Bob").toBe("exile");
  },
  { players: 3 },
);

export const newObject = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Thassa, Deep-Dwelling");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: bears });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });

  game.advanceTo("end");
  alice.choose(bears);
  game.resolveAll();
  expect([bears.zone, bears.counters("+1/+1")], "The Bears return without their counter").toEqual(["battlefield", 0]);
  expect(pacifism.zone, "Pacifism goes to the graveyard").toBe("graveyard");
  expect([splitter.zone, splitter.attachedTo], "Bonesplitter stays, unattached").toEqual(["battlefield", undefined]);
});
