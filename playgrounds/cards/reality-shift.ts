import { expect, scenario } from "judgecall";

export const about = "Reality Shift";

export const whoCanLook = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shift = alice.put("hand", "Reality Shift");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const angel = bob.put("library", "Serra Angel");

  alice.cast(shift, { targets: [bears] });
  game.resolveAll();
  expect([angel.zone, bob.canLookAt(angel)], "Bob can look at his manifested card, even on Alice's turn").toEqual([
    "battlefield",
    true,
  ]);
  expect(alice.canLookAt(angel), "Alice can't").toBe(false);
  alice.put("battlefield", "Keeper of the Lens");
  expect(alice.canLookAt(angel), "Keeper of the Lens lets her look").toBe(true);
});
