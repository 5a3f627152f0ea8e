import { expect, scenario } from "judgecall";

export const about = "Young Wolf";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wolf = alice.put("battlefield", "Young Wolf");
  const scar = alice.put("hand", "Scar");
  const first = bob.put("hand", "Murder");
  const second = bob.put("hand", "Murder");
  const third = bob.put("hand", "Murder");

  bob.cast(first, { targets: [wolf] });
  game.resolveAll();
  expect([wolf.zone, wolf.counters("+1/+1")], "The Wolf returns with a counter").toEqual(["battlefield", 1]);

  alice.cast(scar, { targets: [wolf] });
  game.resolveAll();
  bob.cast(second, { targets: [wolf] });
  game.resolveAll();
  expect(wolf.zone, "A -1/-1 counter cancels it, so the Wolf returns again").toBe("battlefield");

  bob.cast(third, { targets: [wolf] });
  game.resolveAll();
  expect(wolf.zone, "Dying with the counter, it stays dead").toBe("graveyard");
});
