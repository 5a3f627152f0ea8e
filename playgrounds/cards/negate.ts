import { expect, scenario } from "judgecall";

export const about = "Negate";

export const artifactCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopter = alice.put("hand", "Ornithopter");
  const courser = alice.put("hand", "Courser of Kruphix");
  const ring = alice.put("hand", "Sol Ring");
  const negate = bob.put("hand", "Negate");

  alice.cast(thopter);
  expect(bob.canCast(negate, { targets: [thopter] }), "Negate can't target Ornithopter, an artifact creature").toBe(
    false,
  );
  game.resolve();
  alice.cast(courser);
  expect(bob.canCast(negate, { targets: [courser] }), "It can't target the Courser, an enchantment creature").toBe(
    false,
  );
  game.resolve();
  alice.cast(ring);
  bob.cast(negate, { targets: [ring] });
  game.resolve();
  expect(ring.zone, "It does counter Sol Ring, which is only an artifact").toBe("graveyard");
});
