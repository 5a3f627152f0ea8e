import { expect, scenario } from "judgecall";

export const about = "Waterfall Aerialist";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Twin Bolt");
  const second = alice.put("hand", "Twin Bolt");
  const one = bob.put("battlefield", "Waterfall Aerialist");
  const two = bob.put("battlefield", "Waterfall Aerialist");

  alice.cast(first, { targets: [one, two] });
  expect(game.stack.length, "Both wards trigger").toBe(3);

  game.resolve();
  alice.choose(true);
  game.resolve();
  alice.choose(false);
  game.resolveAll();
  expect([first.zone, one.zone, two.zone], "Alice pays for only one, and the spell is countered").toEqual([
    "graveyard",
    "battlefield",
    "battlefield",
  ]);

  alice.cast(second, { targets: [one, two] });
  game.resolve();
  alice.choose(true);
  game.resolve();
  alice.choose(true);
  game.resolveAll();
  expect([one.zone, two.zone], "When she pays for both, it resolves").toEqual(["graveyard", "graveyard"]);
});
