import { expect, scenario } from "judgecall";

export const about = "Omniscience";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Omniscience");
  const giant = alice.put("hand", "Bonecrusher Giant");

  alice.cast(giant, { targets: [bob], face: "Stomp", using: "free" });
  game.resolveAll();
  expect([bob.life, giant.zone], "With no mana, Alice casts the Adventure for Omniscience's alternative cost").toEqual([
    18,
    "exile",
  ]);
});
