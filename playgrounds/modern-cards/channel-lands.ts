import { expect, scenario } from "judgecall";

export const about = "Boseiju, Who Endures";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const boseiju = alice.put("hand", "Boseiju, Who Endures");
  const ring = bob.put("battlefield", "Sol Ring");
  const counter = bob.put("hand", "Counterspell");

  alice.activate(boseiju, { targets: [ring] });
  expect(bob.canCast(counter), "Counterspell has nothing to target").toBe(false);

  game.resolveAll();
  bob.choose(false);
  expect(ring.zone, "Sol Ring is destroyed").toBe("graveyard");
});
