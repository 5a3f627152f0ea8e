import { expect, scenario } from "judgecall";

export const about = "Manglehorn";

export const enterTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("graveyard", "Manglehorn");
  const thopter = bob.put("graveyard", "Ornithopter");
  const death = alice.put("hand", "Living Death");

  alice.cast(death);
  game.resolve();
  expect([thopter.zone, thopter.tapped], "Bob's Ornithopter returns together with Manglehorn, untapped").toEqual([
    "battlefield",
    false,
  ]);
  const ring = bob.put("battlefield", "Sol Ring", { asEffect: true });
  expect(ring.tapped, "His later Sol Ring enters tapped").toBe(true);
});
