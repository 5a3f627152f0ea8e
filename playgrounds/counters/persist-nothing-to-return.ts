import { expect, scenario } from "judgecall";

export const about = "Safehold Elite";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const token = alice.put("battlefield", "Safehold Elite", { token: true });
  const elite = alice.put("battlefield", "Safehold Elite");
  const haze = alice.put("hand", "Cauldron Haze");
  const first = bob.put("hand", "Shock");
  const second = bob.put("hand", "Shock");

  bob.cast(first, { targets: [token] });
  game.resolve();
  expect(game.stack.length, "A token's persist triggers").toBe(1);

  game.resolveAll();
  expect(token.exists, "But the token doesn't return").toBe(false);

  alice.cast(haze, { targets: [elite] });
  game.resolveAll();
  bob.cast(second, { targets: [elite] });
  game.resolve();
  expect(game.stack.length, "Two instances of persist trigger separately").toBe(2);

  game.resolveAll();
  expect([alice.cards("battlefield"), elite.counters("-1/-1")], "The Elite returns once, with one counter").toEqual([
    ["Safehold Elite"],
    1,
  ]);
});
