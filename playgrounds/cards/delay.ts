import { expect, scenario } from "judgecall";

export const about = "Delay";

export const faceDownSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("hand", "Exalted Angel");
  const delay = bob.put("hand", "Delay");

  alice.cast(angel, { using: "morph" });
  bob.cast(delay, { targets: [angel] });
  game.resolve();
  expect(
    [angel.zone, angel.faceDown, angel.counters("time")],
    "The Angel is exiled face up with three time counters",
  ).toEqual(["exile", false, 3]);
  angel.removeCounters("time", 3, { asEffect: true });
  game.resolve();
  alice.choose(true);
  expect(
    [game.question, angel.zone, angel.faceDown],
    "Alice casts it face up, and is offered no way to cast it face down",
  ).toEqual([undefined, "stack", false]);
});

export const flashbackSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const think = alice.put("graveyard", "Think Twice");
  const delay = bob.put("hand", "Delay");

  alice.cast(think, { using: "flashback" });
  bob.cast(delay, { targets: [think] });
  game.resolve();
  expect([think.zone, think.counters("time")], "Think Twice is exiled with three time counters").toEqual(["exile", 3]);
  expect(think.has("suspend"), "It gains suspend").toBe(true);
});
