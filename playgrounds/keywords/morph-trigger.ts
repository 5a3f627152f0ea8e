import { expect, scenario } from "judgecall";

export const about = "Aphetto Exterminator";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Aphetto Exterminator", { faceDown: true });
  const second = alice.put("battlefield", "Aphetto Exterminator", { faceDown: true });
  const third = alice.put("battlefield", "Aphetto Exterminator", { faceDown: true });
  const wurm = bob.put("battlefield", "Craw Wurm");
  const stifle = bob.put("hand", "Stifle");
  const open = bob.put("hand", "Break Open");
  const shock = bob.put("hand", "Shock");

  alice.turnFaceUp(first);
  alice.choose(wurm);
  expect(game.stack.length, "Turning it up with morph triggers its ability").toBe(1);

  bob.cast(stifle, { targets: game.stack });
  game.resolveAll();
  expect([first.faceDown, wurm.power], "Bob counters the trigger, but the creature stays face up").toEqual([false, 6]);

  bob.cast(open, { targets: [second] });
  game.resolveAll();
  alice.choose(wurm);
  expect(wurm.power, "Turned up by an effect, it triggers too").toBe(3);

  bob.cast(shock, { targets: [third] });
  game.resolve();
  expect(
    [third.zone, third.faceDown, game.stack.length],
    "One that dies face down is seen, but doesn't trigger",
  ).toEqual(["graveyard", false, 0]);
});
