import { expect, scenario } from "judgecall";

export const about = ["Damping Sphere", "Mana Reflection"];

export default scenario(({ game, alice, bob }) => {
  const forest = alice.put("battlefield", "Forest");
  const chamber = alice.put("battlefield", "Simic Growth Chamber");
  alice.put("battlefield", "Mana Reflection");
  const sphere = bob.put("battlefield", "Damping Sphere");

  alice.activate(forest);
  expect(alice.manaPool, "Doubling the Forest makes the Sphere apply, and it isn't doubled again").toBe("{C}");

  game.advanceTo("end");
  alice.activate(chamber);
  expect(game.question?.player, "Both effects apply to the Chamber, so Alice picks one").toBe(alice);
  alice.choose(sphere);
  expect(alice.manaPool, "The Sphere applies once, then the Reflection doubles its {C}").toBe("{C}{C}");
});
