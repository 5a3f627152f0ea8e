import { expect, scenario } from "judgecall";

export const about = "Safehold Sentry";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sentry = alice.put("battlefield", "Safehold Sentry", { tapped: true });
  const stifle = bob.put("hand", "Stifle");

  alice.activate(sentry);
  bob.cast(stifle, { targets: game.stack });
  game.resolveAll();
  expect(sentry.toughness, "Bob responds to the ability and counters it").toBe(2);
  expect(sentry.tapped, "The Sentry stays untapped").toBe(false);
});
