import { expect, scenario } from "judgecall";

export const about = "Troublemaker Ouphe";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopter = alice.put("battlefield", "Ornithopter");
  const ring = bob.put("battlefield", "Sol Ring");
  const ouphe = alice.put("hand", "Troublemaker Ouphe");
  const second = alice.put("hand", "Troublemaker Ouphe");

  alice.cast(ouphe, { paying: { bargain: 0 } });
  game.resolveAll();
  expect([ouphe.zone, thopter.zone, ring.zone], "The sacrifice is optional, and without it nothing is exiled").toEqual([
    "battlefield",
    "battlefield",
    "battlefield",
  ]);

  alice.cast(second, { paying: { bargain: 1 } });
  game.resolveAll();
  expect(ring.zone, "A second Ouphe, bargained, takes the Ring").toBe("exile");
});
