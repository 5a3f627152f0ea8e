import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Lion's Eye Diamond";

export default scenario(({ game, alice, bob }) => {
  const diamond = alice.put("battlefield", "Lion's Eye Diamond");
  const shock = alice.put("hand", "Shock");

  expectIllegal(() => alice.cast(shock, { targets: [bob] }), "601.2h", "The Diamond can't be used while casting Shock");
  alice.activate(diamond);
  alice.choose("R");
  expect(alice.manaPool, "With priority, it adds mana at once").toBe("{R}{R}{R}");
  expect(game.stack.length, "It doesn't use the stack").toBe(0);
  expect(shock.zone, "But by then Shock has been discarded").toBe("graveyard");
});
