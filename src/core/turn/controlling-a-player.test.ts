import { expect, expectIllegal, test } from "../testing/kit.ts";

test("724.1a: of two Mindslavers on one player, the later works", ({ game, alice, bob }) => {
  game.supplyMana();
  const [[hers], [his]] = [[alice.put("battlefield", "Mindslaver")], [bob.put("battlefield", "Mindslaver")]];
  bob.activate(his, { targets: [bob] });
  game.resolve();
  alice.activate(hers, { targets: [bob] });
  game.advanceTo("upkeep", bob);
  bob.cast(bob.put("hand", "Shock"));
  expectIllegal(() => bob.choose(alice));
  alice.choose(bob);
  game.resolve();
  expect(bob.life).toBe(18);
});
