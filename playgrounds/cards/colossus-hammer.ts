import { expect, scenario } from "judgecall";

export const about = "Colossus Hammer";

export const noFlyingNeeded = scenario(({ game, alice }) => {
  game.supplyMana();
  const hammer = alice.put("battlefield", "Colossus Hammer");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.activate(hammer, { targets: [bears] });
  game.resolve();
  expect(bears.power, "The Bears have no flying to lose, and still get +10/+10").toBe(12);
});

export const conditionalFlying = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Kitesail Corsair");
  const second = alice.put("battlefield", "Kitesail Corsair");
  const hammer = alice.put("battlefield", "Colossus Hammer");

  alice.activate(hammer, { targets: [first] });
  alice.attack(first, second);
  expect(
    [first.has("flying"), second.has("flying")],
    "Both Corsairs attack, but only the one without the Hammer flies",
  ).toEqual([false, true]);
});

export const flyingGainedLater = scenario(({ game, alice }) => {
  game.supplyMana();
  const angel = alice.put("battlefield", "Serra Angel");
  alice.put("battlefield", "Colossus Hammer", { attachedTo: angel });

  expect(angel.has("flying"), "The Hammer grounds the Angel").toBe(false);
  alice.cast(alice.put("hand", "Jump"), { targets: [angel] });
  game.resolve();
  expect(angel.has("flying"), "Jump comes later, so it flies again").toBe(true);
});
