import { expect, scenario } from "judgecall";

export const about = "Keldon Halberdier";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const halberdier = alice.put("exile", "Keldon Halberdier", { counters: { time: 1 } });
  const snatch = bob.put("hand", "Aethersnatch");

  game.advanceTo("upkeep", alice);
  game.resolve();
  game.resolve();
  alice.choose(true);
  bob.cast(snatch, { targets: [halberdier] });
  game.resolveAll();
  expect(
    [halberdier.zone, halberdier.controller, halberdier.has("haste")],
    "Stolen as a spell, it enters under Bob's control without haste",
  ).toEqual(["battlefield", bob, false]);
});
