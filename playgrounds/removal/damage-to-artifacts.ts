import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Lightning Bolt");
  const ring = bob.put("battlefield", "Sol Ring");
  const ornithopter = bob.put("battlefield", "Ornithopter");

  expect(alice.canCast(bolt, { targets: [ring] }), "The Bolt can't hit Sol Ring").toBe(false);

  alice.cast(bolt, { targets: [ornithopter] });
  game.resolveAll();
  expect(ornithopter.zone, "It can hit an artifact creature").toBe("graveyard");
});
