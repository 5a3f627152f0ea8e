import { expect, scenario } from "judgecall";

export const about = "Monastery Swiftspear";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const swiftspear = alice.put("battlefield", "Monastery Swiftspear");
  const shock = alice.put("hand", "Shock");
  const ring = alice.put("hand", "Sol Ring");
  const ornithopter = alice.put("hand", "Ornithopter");

  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  alice.cast(ring);
  game.resolveAll();
  alice.cast(ornithopter);
  game.resolveAll();
  expect(swiftspear.power, "Shock and Sol Ring count, and Ornithopter doesn't").toBe(3);
});
