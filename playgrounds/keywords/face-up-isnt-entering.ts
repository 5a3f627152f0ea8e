import { expect, scenario } from "judgecall";

export const about = "Nightdrinker Moroii";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Soul Warden");
  const hidden = alice.put("hand", "Nightdrinker Moroii");
  const open = alice.put("hand", "Nightdrinker Moroii");

  alice.cast(hidden, { using: "disguise" });
  game.resolveAll();
  alice.turnFaceUp(hidden);
  game.resolveAll();
  expect([hidden.faceDown, alice.life], "Turned face up, its own ability doesn't trigger").toEqual([false, 20]);
  expect(bob.life, "Soul Warden saw it enter once, face down, and not again").toBe(21);

  alice.cast(open, { using: "normal" });
  game.resolveAll();
  expect(alice.life, "Cast face up, it costs Alice 3 life").toBe(17);
});
